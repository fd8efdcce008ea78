-- name: blocking-under-monitor
-- question: Which libraries make a blocking call while they hold a monitor?
-- counts: Calls that sleep, wait, park, take a lock or do I/O, inside a synchronized block or method. Before Java 24 these pin a
--   virtual thread to its carrier. Object.wait releases only its own monitor, and a stream may well be in memory. A monitor
--   that a caller holds is not seen, nor is a call that names a subtype outside the JDK, except for wait, and sleep in a direct
--   subclass of Thread.
--   Sites are counted in distinct classes, and embedded_sites are in copies of another library.
-- section: API use
-- param: blocks Only `sleep`, `wait`, `lock`, `network` or `stream` calls, where * is any text.
-- chart: bar sites by library
-- limit: 25

SET VARIABLE blocks = '*';

CREATE TEMP TABLE called AS
SELECT class_id, method_index, pc, owner, name, descriptor
FROM (FROM constants WHERE owner IS NOT NULL)
JOIN locked_sites USING (class_id, constant_index);

-- A table, so that the patterns are tried on each method, and not on each site.
CREATE TEMP TABLE members AS
WITH spelt AS (
    SELECT DISTINCT owner, name, descriptor, api_name(owner, name, descriptor) AS member
    FROM called
    WHERE starts_with(owner, 'java/') OR name IN ('sleep', 'wait')
)
SELECT owner, name, descriptor, CASE
    -- A class's own sleep(long) is not Thread's.
    WHEN NOT starts_with(owner, 'java/') AND name <> 'wait'
        AND owner NOT IN (SELECT name FROM whole_classes() WHERE super_name = 'java/lang/Thread') THEN NULL
    WHEN regexp_full_match(member, '.*#sleep\(JI?\)V|java/lang/Thread#sleep.*|java/util/concurrent/TimeUnit#sleep.*') THEN 'sleep'
    WHEN regexp_full_match(member, '.*#wait\((JI?)?\)V|java/lang/(Thread#join|Process#waitFor).*|java/lang/ref/ReferenceQueue#remove.*') THEN 'wait'
    WHEN regexp_full_match(member, 'java/util/concurrent/((\w*Future|FutureTask|ForkJoinTask)#(get|join)\(|.*#(await|invokeAll|invokeAny|park)).*') THEN 'wait'
    WHEN regexp_full_match(member, 'java/util/concurrent/\w*(Blocking|Synchronous|Transfer|Delay|Completion)\w*#((take|put|transfer).*|.*TimeUnit.*)') THEN 'wait'
    WHEN regexp_full_match(member, 'java/util/concurrent/(locks/.*#lock|Semaphore#acquire).*') THEN 'lock'
    WHEN regexp_full_match(member, 'java/(net|nio/channels)/(\w*Socket\w*#(accept|connect|receive|read|write)|Selector#select)\(.*') THEN 'network'
    WHEN regexp_full_match(member, 'java/net/(URL#openStream|\w*URLConnection#(connect|getInputStream|getResponseCode)|InetAddress#get(All)?ByName)\(.*') THEN 'network'
    WHEN regexp_full_match(member, 'java/net/http/HttpClient#send\(.*') THEN 'network'
    WHEN regexp_full_match(member, 'java/io/(|File|Buffered|Data|Object|InputStream|OutputStream)((In|Out)putStream|Reader|Writer)#(read|write|flush).*') THEN 'stream'
    WHEN regexp_full_match(member, 'java/(io/RandomAccessFile|nio/channels/FileChannel)#(read|write|force).*') THEN 'stream'
END AS blocks
FROM spelt;

CREATE TEMP TABLE hits AS
WITH found AS (
    SELECT class_id, method_index, pc, 'call' AS kind, replace(string_split(owner, '/')[-1], '$', '.') || '.' || name AS api, blocks
    FROM called
    JOIN members USING (owner, name, descriptor)
    WHERE blocks GLOB trim(getvariable('blocks'))
)
FROM code_hits('found');

SET VARIABLE remark = (FROM describe_hits('hits'));

CREATE TEMP VIEW detail AS FROM list_code('hits');

SELECT * EXCLUDE (apis, most_used) FROM rank_libraries('hits');
