import GreedyQueens.Queens.Chunk
/-! Half of the states and runs, tested by the kernel one chunk at a time. -/
namespace GreedyQueens.Queens

set_option Elab.async false

theorem chunk4 : Chunk 4 := by decide +kernel
theorem chunk5 : Chunk 5 := by decide +kernel
theorem chunk6 : Chunk 6 := by decide +kernel
theorem chunk7 : Chunk 7 := by decide +kernel

end GreedyQueens.Queens
