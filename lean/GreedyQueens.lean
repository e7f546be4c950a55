import GreedyQueens.Statement
import GreedyQueens.Verdict
import GreedyQueens.Arithmetic.Surd
import GreedyQueens.Invariant.Check
