import GreedyQueens.Queens.ChunksA
import GreedyQueens.Queens.ChunksB
import GreedyQueens.Queens.Start
/-!
The theorem of the greedy queens, by the kernel alone. It is the soundness proof of Rule/Soundness.lean, which explains
bands and covers, with the kernel running the tests on the shipped automaton in place of compiled code.

1. A script writes the automaton as a tree that the kernel can search (Data/States.lean, Kernel/Table.lean), and hints: a
   cover, each state's range, and the parents that attain its ends (Data/Hints.lean). None of it is trusted.
2. The checker's tests are written once more with bare recursors, and shown to imply its own: those of a run
   (`runFits_sound`, Kernel/Runs.lean), of a state (`stateFits_sound`, Kernel/States.lean) and of the ranges
   (`Packed.areConstants`, Ranges/PackedSound.lean).
3. The kernel runs them: on the first columns and the constants (`started`, `stated`, Start.lean), and on an eighth of the
   states and runs at a time (`chunk0` to `chunk7`, ChunksA.lean and ChunksB.lean).
4. So the automaton solves the rule `greedy` (`Passes.solves`, Kernel/Sound.lean; `solves`, below). A file from
   `queens export --to lean` takes these same four steps for its own rule.
5. The one layer of that rule is the greedy queens (`solution_iff_greedy`, below).
6. The constants found are those of the statement (`best`, Start.lean). They stay the same without the queen at the
   origin (`bestConstants_of_spans`), and lie strictly inside the bounds of Theorem 1 (`theorem1_of_bestConstants`, both in
   Ranges/Best.lean).
-/
namespace GreedyQueens.Queens
open Rule

theorem passes : Kernel.Passes queens automaton hints 8 8 :=
  Kernel.Passes.start started |>.next chunk0 |>.next chunk1 |>.next chunk2 |>.next chunk3
    |>.next chunk4 |>.next chunk5 |>.next chunk6 |>.next chunk7

/-- The hypothesis of the soundness proof, for the shipped automaton. -/
theorem tested : Tested queens automaton frame cover := passes.tested

theorem shape : automaton.Shape := tested.shape

theorem solves : Solves queens automaton [constants] := passes.solves stated

/-- The greedy queens are the one layer of the rule `greedy`. -/
theorem solution_iff_greedy {q : Nat → Nat → Nat} : queens.Solution q ↔ Greedy (q 0) := by
  simp [Solution, Rule.Free, Rule.Attacks, queens, Greedy, GreedyQueens.Free, GreedyQueens.Attacks]

end Queens

open Queens in
/-- Theorem 1, the four best constants, every row and every diagonal, by the kernel alone. -/
theorem claim : Claim := by
  obtain ⟨-, -, ⟨_, solution⟩, layers⟩ := solves
  refine ⟨⟨_, solution_iff_greedy.1 solution⟩, fun q greedy => ?_⟩
  obtain ⟨-, rows, diagonals, k, found, spans⟩ := layers (fun _ => q) (solution_iff_greedy.2 greedy) 0 (Nat.zero_le _)
  obtain ⟨-, above, below⟩ := spans
  have best := bestConstants_of_spans greedy.on_main_diagonal ((Option.some.inj found : constants = k) ▸ best) above below
  exact ⟨theorem1_of_bestConstants best, best, fun y => (rows y).imp fun _ => And.left,
    fun d => (diagonals d).imp fun _ => And.left⟩

/-- info: 'GreedyQueens.claim' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms claim

end GreedyQueens
