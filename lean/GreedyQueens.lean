import GreedyQueens.Statement
import GreedyQueens.Verdict
