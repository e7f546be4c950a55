import GreedyQueens.Statement
import GreedyQueens.Verdict
import GreedyQueens.Arithmetic.Surd
import GreedyQueens.Invariant.Soundness
import GreedyQueens.Ranges.Best
import GreedyQueens.Ranges.Sound
import GreedyQueens.Rule.Soundness
import GreedyQueens.Command.Sound
