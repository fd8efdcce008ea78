package io.jarquet.web.internal.server;

import io.jarquet.schema.JarquetException;
import io.jarquet.web.internal.explorer.Site;
import io.jarquet.web.internal.work.Commits;
import io.jarquet.web.internal.work.Settings;
import java.io.IOException;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;

/** A running explorer. */
public final class Server implements AutoCloseable {
    /** The console's script is in its address. */
    private static final int MOST_HEADER_BYTES = 128 << 10;

    private final org.eclipse.jetty.server.Server jetty;
    private final Commits commits;
    private final String address;
    private final boolean hasConsole;

    private Server(org.eclipse.jetty.server.Server jetty, Commits commits, String address, boolean hasConsole) {
        this.jetty = jetty;
        this.commits = commits;
        this.address = address;
        this.hasConsole = hasConsole;
    }

    /**
     * Opens the dataset and listens.
     *
     * @param port 0 for any that is free
     * @param otherNames by which readers may reach the server, beside {@code host}
     */
    public static Server start(
            Settings settings, String host, int port, List<String> otherNames, Consumer<String> warnings) {
        var jetty = new org.eclipse.jetty.server.Server();
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        http.setRequestHeaderSize(MOST_HEADER_BYTES);
        ServerConnector connector = new ServerConnector(jetty, new HttpConnectionFactory(http));
        InetAddress bound;
        try {
            bound = InetAddress.getByName(host);
            connector.setHost(bound.getHostAddress());
            connector.setPort(port);
            connector.open();
        } catch (IOException e) {
            throw new JarquetException(
                    "cannot listen on %s, port %d (%s); --host and --port choose others, and --port 0 any that is free"
                            .formatted(host, port, (e.getCause() == null ? e : e.getCause()).getMessage()),
                    e);
        }
        List<String> names = new ArrayList<>(otherNames);
        names.add(host);
        Guard guard = new Guard(bound.isLoopbackAddress(), names);
        String name =
                bound.isAnyLocalAddress() ? "localhost" : host.matches("[^\\[].*:.*|:.*") ? "[" + host + "]" : host;
        String secret = guard.secret();
        String address =
                "http://" + name + ":" + connector.getLocalPort() + "/" + (secret == null ? "" : "?secret=" + secret);
        Commits commits;
        try {
            commits = new Commits(settings, warnings);
        } catch (RuntimeException e) {
            connector.close();
            throw e;
        }
        Server server = new Server(jetty, commits, address, secret != null);
        jetty.addConnector(connector);
        jetty.setHandler(new Gateway(guard, new Site(commits, warnings), connector.getLocalPort()));
        try {
            jetty.start();
        } catch (Exception e) {
            server.close();
            throw new JarquetException("cannot start the server: " + e, e);
        }
        return server;
    }

    /** Returns the address of the first page, with the console's secret if there is a console. */
    public String address() {
        return address;
    }

    public boolean hasConsole() {
        return hasConsole;
    }

    @Override
    public void close() {
        try (commits) {
            jetty.stop();
        } catch (Exception e) {
            throw new JarquetException("cannot stop the server: " + e, e);
        }
    }
}
