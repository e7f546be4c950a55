import GreedyQueens.Queens.Chunk
/-! Half of the states and runs, tested by the kernel one chunk at a time. -/
namespace GreedyQueens.Queens

set_option Elab.async false

theorem chunk0 : Chunk 0 := by decide +kernel
theorem chunk1 : Chunk 1 := by decide +kernel
theorem chunk2 : Chunk 2 := by decide +kernel
theorem chunk3 : Chunk 3 := by decide +kernel

end GreedyQueens.Queens
