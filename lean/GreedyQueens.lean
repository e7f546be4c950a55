import GreedyQueens.Statement
import GreedyQueens.Verdict
import GreedyQueens.Arithmetic.Surd
import GreedyQueens.Invariant.Check
import GreedyQueens.Ranges.Best
import GreedyQueens.Ranges.Sound
import GreedyQueens.Rule.Certificate
import GreedyQueens.Rule.Tree
