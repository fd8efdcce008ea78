package io.jarquet.extract.internal.hadoop;

import java.io.IOException;
import org.apache.hadoop.security.UserGroupInformation;

/** Who this process is to Hadoop. */
final class HadoopLogin {
    private static final String USER_NAME = "HADOOP_USER_NAME";

    private HadoopLogin() {}

    /**
     * Logs in, even as a user without a passwd entry, as in a container. Hadoop asks the system for a name before it looks
     * at {@code HADOOP_USER_NAME}, and gives up there, also for a file system that has no use for a name.
     */
    static void ensure() throws IOException {
        try {
            UserGroupInformation.getCurrentUser();
        } catch (IOException e) {
            if (UserGroupInformation.isSecurityEnabled()) {
                throw e;
            }
            UserGroupInformation.setLoginUser(UserGroupInformation.createRemoteUser(givenName()));
        }
    }

    private static String givenName() {
        String name = System.getenv().getOrDefault(USER_NAME, System.getProperty(USER_NAME, ""));
        return name.isEmpty() ? "jarquet" : name;
    }
}
