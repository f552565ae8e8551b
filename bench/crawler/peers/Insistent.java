import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The course's 64 blocking threads, made to save each file and to ask again until they get it: java Insistent LIST OUT */
public final class Insistent {
  public static void main(String[] args) throws IOException {
    ExecutorService workers = Executors.newFixedThreadPool(64);
    for (String link : Files.readAllLines(Path.of(args[0])))
      workers.submit(() -> save(link, Path.of(args[1], link.substring(link.lastIndexOf('/') + 1))));
    workers.shutdown();
  }

  private static long save(String link, Path file) throws InterruptedException {
    while (true) {
      try (InputStream body = URI.create(link).toURL().openStream()) {
        return Files.copy(body, file, StandardCopyOption.REPLACE_EXISTING);
      } catch (IOException refused) {
        Thread.sleep(100);
      }
    }
  }
}
