"""moto's S3 on a free loopback port, behind a layer that records each request and lets a check answer it instead."""

import logging
import os
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

import boto3
from moto.server import create_backend_app
from werkzeug.serving import make_server
from werkzeug.wrappers import Response

REGION = "us-east-1"
MADE_UP = "made-up"

# Takes a request's method, its key and the means to serve it. Returns the error to answer with, or None to serve it.
Fault = Callable[[str, str, Callable[[], object]], int | None]

ERROR_CODES = {403: "AccessDenied", 404: "NoSuchKey", 500: "InternalError", 503: "SlowDown"}


@dataclass
class Bucket:
    name: str
    client: Any
    requests: list[tuple[str, str]] = field(default_factory=list)
    fault: Fault | None = None

    def put(self, key: str, content: bytes) -> None:
        self.client.put_object(Bucket=self.name, Key=key, Body=content)

    def keys(self, prefix: str) -> set[str]:
        pages = self.client.get_paginator("list_objects_v2").paginate(Bucket=self.name, Prefix=prefix)
        return {found["Key"] for page in pages for found in page.get("Contents", [])}

    def get(self, key: str) -> bytes:
        return bytes(self.client.get_object(Bucket=self.name, Key=key)["Body"].read())


class Server:
    def __init__(self) -> None:
        # This process and those that it starts must never ask a cloud's metadata service who they are.
        os.environ["AWS_EC2_METADATA_DISABLED"] = "true"
        logging.getLogger("werkzeug").setLevel(logging.ERROR)
        self._moto = create_backend_app("s3")
        self._buckets: dict[str, Bucket] = {}
        server = make_server("127.0.0.1", 0, self._serve, threaded=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.endpoint = f"http://127.0.0.1:{server.port}"
        self._client = boto3.client(
            "s3", REGION, endpoint_url=self.endpoint, aws_access_key_id=MADE_UP, aws_secret_access_key=MADE_UP
        )

    def new_bucket(self) -> Bucket:
        bucket = Bucket(f"bucket-{len(self._buckets)}", self._client)
        self._buckets[bucket.name] = bucket
        self._client.create_bucket(Bucket=bucket.name)
        return bucket

    def core_site(self) -> str:
        """Returns Hadoop's settings for this server. With them the client looks for credentials nowhere else."""
        settings = {
            "endpoint": self.endpoint,
            "endpoint.region": REGION,
            "path.style.access": "true",
            "aws.credentials.provider": "org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider",
            "access.key": MADE_UP,
            "secret.key": MADE_UP,
        }
        properties = (f"<property><name>fs.s3a.{k}</name><value>{v}</value></property>" for k, v in settings.items())
        return f"<configuration>{''.join(properties)}</configuration>"

    def _serve(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        name, _, key = environ["PATH_INFO"][1:].partition("/")
        method, bucket = environ["REQUEST_METHOD"], self._buckets[name]
        bucket.requests.append((method, key))
        status = bucket.fault and bucket.fault(method, key, lambda: Response.from_app(self._moto, environ, True))
        answer: Any = self._moto
        if status:
            answer = Response(f"<Error><Code>{ERROR_CODES[status]}</Code></Error>", status, mimetype="text/xml")
        body: Iterable[bytes] = answer(environ, start_response)
        return body
