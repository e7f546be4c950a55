// The benchmark's baseline: the board algorithm of src/model/board/board.ts in plain C, on bit arrays.
// `board COUNT` fills a reused buffer with the first COUNT rows, and prints the seconds that this
// took and the last row.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define BUFFER_ROWS 2048

// Not static, so that the compiler must keep the stores.
uint64_t buffer[BUFFER_ROWS];

static int has(const uint64_t *bits, uint64_t index) {
  return bits[index >> 6] >> (index & 63) & 1;
}

static void add(uint64_t *bits, uint64_t index) {
  bits[index >> 6] |= (uint64_t)1 << (index & 63);
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec + time.tv_nsec * 1e-9;
}

int main(int argc, char **argv) {
  int64_t count = argc == 2 ? atoll(argv[1]) : 0;
  if (count < 1) return 2;
  double begun = now();
  uint64_t *rows = calloc(2 * count / 64 + 2, 8);
  uint64_t *magnitudes = calloc(count / 64 + 2, 8);
  uint64_t *antidiagonals = calloc(3 * count / 64 + 2, 8);
  if (!rows || !magnitudes || !antidiagonals) return 2;

  int64_t m = 0, d = 1, diagonal = 0;
  for (int64_t n = 0; n < count; n++) {
    int64_t top = n - d, y = m;
    while (y <= top && (has(rows, y) || has(magnitudes, n - y) || has(antidiagonals, n + y))) y++;
    if (y <= top) {
      add(magnitudes, n - y);
      while (has(magnitudes, d)) d++;
    } else {
      y = n + diagonal++;
    }
    add(rows, y);
    add(antidiagonals, n + y);
    while (has(rows, m)) m++;
    buffer[n % BUFFER_ROWS] = y;
  }
  printf("%.6f %" PRIu64 "\n", now() - begun, buffer[(count - 1) % BUFFER_ROWS]);
  return 0;
}
