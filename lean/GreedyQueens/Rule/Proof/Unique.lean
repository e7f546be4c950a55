import GreedyQueens.Rule.Statement
/-! A rule has at most one solution, by induction on the layer and then on the column. -/
namespace GreedyQueens.Rule

variable {r : Rule}

/-- The first square where two solutions differ would be the lowest free one for both. -/
theorem Solution.unique {q q' : Nat → Nat → Nat} (h : r.Solution q) (h' : r.Solution q') {v : Nat} (layer : v ≤ r.value)
    (n : Nat) : q v n = q' v n := by
  induction v using Nat.strongRecOn generalizing n with
  | ind v lower =>
    induction n using Nat.strongRecOn with
    | ind n earlier =>
      have same (z : Nat) : r.Free q v n z ↔ r.Free q' v n z :=
        and_congr (forall₂_congr fun u lt => by rw [lower u lt (by omega)]) (forall₂_congr fun x lt => by rw [earlier x lt])
      obtain ⟨free, least⟩ := h v layer n
      obtain ⟨free', least'⟩ := h' v layer n
      by_cases fixed : n < r.first.length <;> simp only [fixed, dite_true, dite_false] at least least'
      · rw [least, least']
      · exact Nat.le_antisymm (Nat.le_of_not_lt fun lt => least _ lt ((same _).2 free'))
          (Nat.le_of_not_lt fun lt => least' _ lt ((same _).1 free))

end GreedyQueens.Rule
