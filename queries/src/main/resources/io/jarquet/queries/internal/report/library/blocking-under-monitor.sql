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

CREATE TEMP TABLE hits AS
WITH
blocking(blocks, pattern) AS (VALUES
    ('sleep', '.*#sleep\(JI?\)V|java/lang/Thread#sleep.*|java/util/concurrent/TimeUnit#sleep.*'),
    ('wait', '.*#wait\((JI?)?\)V|java/lang/(Thread#join|Process#waitFor).*|java/lang/ref/ReferenceQueue#remove.*'),
    ('wait', 'java/util/concurrent/((\w*Future|FutureTask|ForkJoinTask)#(get|join)\(|.*#(await|invokeAll|invokeAny|park)).*'),
    ('wait', 'java/util/concurrent/\w*(Blocking|Synchronous|Transfer|Delay|Completion)\w*#((take|put|transfer).*|.*TimeUnit.*)'),
    ('lock', 'java/util/concurrent/(locks/.*#lock|Semaphore#acquire).*'),
    ('network', 'java/(net|nio/channels)/(\w*Socket\w*#(accept|connect|receive|read|write)|Selector#select)\(.*'),
    ('network', 'java/net/(URL#openStream|\w*URLConnection#(connect|getInputStream|getResponseCode)|InetAddress#get(All)?ByName)\(.*'),
    ('network', 'java/net/http/HttpClient#send\(.*'),
    ('stream', 'java/io/(|File|Buffered|Data|Object|InputStream|OutputStream)((In|Out)putStream|Reader|Writer)#(read|write|flush).*'),
    ('stream', 'java/(io/RandomAccessFile|nio/channels/FileChannel)#(read|write|force).*')
),
called AS MATERIALIZED (
    SELECT class_id, method_index, pc, owner, name, descriptor
    FROM (FROM constants WHERE owner IS NOT NULL)
    JOIN locked_sites USING (class_id, constant_index)
),
members AS (
    SELECT owner, name, descriptor, blocks
    FROM (SELECT DISTINCT owner, name, descriptor FROM called WHERE starts_with(owner, 'java/') OR name IN ('sleep', 'wait'))
    JOIN blocking ON regexp_full_match(api_name(owner, name, descriptor), pattern)
    WHERE blocks GLOB trim(getvariable('blocks'))
        -- A class's own sleep(long) is not Thread's.
        AND (name <> 'sleep' OR starts_with(owner, 'java/') OR (
            owner IN (SELECT name FROM whole_classes() WHERE super_name = 'java/lang/Thread')))
),
found AS (
    SELECT class_id, method_index, pc, 'call' AS kind, replace(string_split(owner, '/')[-1], '$', '.') || '.' || name AS api, blocks
    FROM called
    JOIN members USING (owner, name, descriptor)
)
FROM code_hits('found');

SET VARIABLE remark = (FROM describe_hits('hits'));

CREATE TEMP VIEW detail AS FROM list_code('hits');

SELECT * EXCLUDE (apis, most_used) FROM rank_libraries('hits');
