import java.io.*;
import java.lang.management.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;

/**
 * Runs a Java program many times in one virtual machine, each time with its classes loaded afresh.
 * The arguments are the folder of classes and the main class. host.py has the protocol.
 */
public class JavaHost {
    private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

    /** One run. It is a group because a program may start a thread to get a larger stack. */
    private static final class Request extends ThreadGroup implements Runnable {
        private final Method main;
        volatile String state = "ended";
        volatile long usedNanos;

        Request(Method main) {
            super("request");
            this.main = main;
        }

        public void run() {
            try {
                main.invoke(null, (Object) new String[0]);
            } catch (ReflectiveOperationException error) {
                uncaughtException(null, error.getCause());
            }
            usedNanos = CLOCK.getCurrentThreadCpuTime();
        }

        public void uncaughtException(Thread thread, Throwable error) {
            boolean exited = error != null && "mazekit-exit".equals(error.getMessage());
            if (!exited && state.equals("ended"))
                state = "failed";
        }

        /** False if it is over its limit and cannot be stopped, as from Java 20 on. */
        boolean await(long limitNanos) throws InterruptedException {
            Thread[] threads = new Thread[1];
            while (enumerate(threads) > 0) {
                threads[0].join(2);
                if (CLOCK.getThreadCpuTime(threads[0].getId()) <= limitNanos)
                    continue;
                state = "slow";
                try {
                    Thread.class.getMethod("stop").invoke(threads[0]);
                } catch (ReflectiveOperationException error) {
                    return false;
                }
            }
            return true;
        }
    }

    public static void main(String[] arguments) throws Exception {
        Scanner lines = new Scanner(System.in, "UTF-8");
        PrintStream replies = System.out;
        // The first use of these takes longer than any request may.
        String.format("%d", new Scanner("1").nextInt());
        Arrays.stream(new int[1]).map(value -> value + ("" + value).length()).sum();
        boolean canGoOn = true;
        while (canGoOn && lines.hasNextLine())
            canGoOn = run(arguments[0], arguments[1], lines.nextLine().split(" "), replies);
        Runtime.getRuntime().halt(0);
    }

    private static boolean run(String classes, String mainClass, String[] fields,
                               PrintStream replies) throws Exception {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        System.setProperty("mazekit.variant", fields[0]);
        System.setIn(new ByteArrayInputStream(Files.readAllBytes(Paths.get(fields[1]))));
        System.setOut(new PrintStream(output));
        System.setErr(new PrintStream(new ByteArrayOutputStream()));
        URL[] folder = {new File(classes).toURI().toURL()};
        try (URLClassLoader loader = new URLClassLoader(folder)) {
            Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
            main.setAccessible(true);
            Request request = new Request(main);
            new Thread(request, request).start();
            boolean stopped = request.await(Long.parseLong(fields[2]) * 1000000);
            byte[] printed = request.state.equals("ended") ? output.toByteArray() : new byte[0];
            replies.printf("mazekit-run %s %d %s\n", request.state, request.usedNanos / 1000000,
                           Base64.getEncoder().encodeToString(printed));
            replies.flush();
            return stopped && !(request.state.equals("slow") && fields[3].equals("1"));
        }
    }
}
