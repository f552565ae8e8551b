import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The course's method: a thread for each worker, a blocking URLConnection, and a buffer whose bytes are dropped.
 * Links are assigned dynamically, which is the faster of its two forms.
 *
 * Usage: java Baseline LIST THREADS BUFFER_BYTES. Prints the files and the bytes downloaded.
 */
public final class Baseline {
  private static final AtomicInteger next = new AtomicInteger();
  private static final AtomicInteger files = new AtomicInteger();
  private static final AtomicLong bytes = new AtomicLong();

  public static void main(String[] args) throws Exception {
    List<String> links = Files.readAllLines(Path.of(args[0]));
    Thread[] workers = new Thread[Integer.parseInt(args[1])];
    int bufferBytes = Integer.parseInt(args[2]);
    for (int index = 0; index < workers.length; index++) {
      workers[index] = new Thread(() -> work(links, new byte[bufferBytes]));
      workers[index].start();
    }
    for (Thread worker : workers) worker.join();
    System.out.println(files + " " + bytes);
  }

  private static void work(List<String> links, byte[] buffer) {
    for (int index; (index = next.getAndIncrement()) < links.size(); ) {
      try {
        bytes.addAndGet(download(links.get(index), buffer));
        files.incrementAndGet();
      } catch (IOException error) {
        System.err.println(links.get(index) + ": " + error);
      }
    }
  }

  private static long download(String link, byte[] buffer) throws IOException {
    URLConnection connection = URI.create(link).toURL().openConnection();
    connection.setConnectTimeout(7_500);
    connection.setReadTimeout(15_000);
    try (InputStream body = connection.getInputStream()) {
      long total = 0;
      for (int count; (count = body.read(buffer)) >= 0; ) total += count;
      return total;
    }
  }
}
