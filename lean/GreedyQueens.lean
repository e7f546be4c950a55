import GreedyQueens.Statement
import GreedyQueens.Verdict
import GreedyQueens.Arithmetic.Surd
