import GreedyQueens.Game.Layers
/-!
A wrong definition is the one hole that no proof closes. Here the kernel holds the statements' definitions against
the first terms of sequences of the On-Line Encyclopedia of Integer Sequences (oeis.org), and against two small tables.
Each result speaks of every function that meets the definition, and `layersAreValues` shows that there is one.
-/
namespace GreedyQueens.Game.Examples

def greedy : Rule := { greedy := true, leaps := [], first := [], value := 0 }
def wythoff : Rule := { greedy := false, leaps := [], first := [], value := 0 }
def maharaja : Rule := { greedy := false, leaps := [(1, 2), (2, 1)], first := [], value := 0 }

variable {r : Rule} {g q : Nat → Nat → Nat}

/-- Each of `rows` is the least row of its column that none of those before it attacks. -/
abbrev Lowest (attacks : Nat → Nat → Nat → Nat → Prop) (rows : List Nat) : Prop :=
  ∀ n < rows.length, (∀ x < n, ¬ attacks x rows[x]! n rows[n]!) ∧ ∀ z < rows[n]!, ¬ ∀ x < n, ¬ attacks x rows[x]! n z

theorem eq_of_lowest {attacks : Nat → Nat → Nat → Nat → Prop} {q : Nat → Nat} {rows : List Nat}
    (h : ∀ n, (∀ x < n, ¬ attacks x (q x) n (q n)) ∧ ∀ z < q n, ¬ ∀ x < n, ¬ attacks x (q x) n z)
    (lowest : Lowest attacks rows) : (List.range rows.length).map q = rows := by
  have same (n : Nat) (lt : n < rows.length) : q n = rows[n]! := by
    induction n using Nat.strongRecOn with
    | ind n ih =>
      have free (z : Nat) : (∀ x < n, ¬ attacks x (q x) n z) ↔ ∀ x < n, ¬ attacks x rows[x]! n z :=
        forall₂_congr fun x earlier => by rw [ih x earlier (by omega)]
      exact Nat.le_antisymm (Nat.le_of_not_lt fun below => (h n).2 _ below ((free _).2 (lowest n lt).1))
        (Nat.le_of_not_lt fun below => (lowest n lt).2 _ below ((free _).1 (h n).1))
  exact List.ext_getElem (by simp) fun n _ lt => by simp [same n lt, lt]

theorem layer_zero (rows : List Nat) (solution : r.Solution q) (plain : r.first = []) (lowest : Lowest r.Attacks rows) :
    (List.range rows.length).map (q 0) = rows :=
  eq_of_lowest (fun n => by simpa [plain, Rule.Free] using solution 0 (Nat.zero_le _) n) lowest

instance {x y n z : Nat} : Decidable (Attacks x y n z) := inferInstanceAs (Decidable (_ ∨ _))

/-- The greedy queens, as `Claim` defines them. -/
theorem A275895 {q : Nat → Nat} (h : Greedy q) : (List.range 12).map q = [0, 2, 4, 1, 3, 8, 10, 12, 14, 5, 7, 18] :=
  eq_of_lowest (rows := [0, 2, 4, 1, 3, 8, 10, 12, 14, 5, 7, 18]) h (by decide +kernel)

/-- The same, as the rule `greedy`. -/
theorem A275895_of_rule (h : greedy.Solution q) : (List.range 12).map (q 0) = [0, 2, 4, 1, 3, 8, 10, 12, 14, 5, 7, 18] :=
  layer_zero [0, 2, 4, 1, 3, 8, 10, 12, 14, 5, 7, 18] h rfl (by decide +kernel)

/-- The losing squares of Wythoff's game. -/
theorem A002251 (h : wythoff.Solution q) : (List.range 12).map (q 0) = [0, 2, 1, 5, 7, 3, 10, 4, 13, 15, 6, 18] :=
  layer_zero [0, 2, 1, 5, 7, 3, 10, 4, 13, 15, 6, 18] h rfl (by decide +kernel)

/-- The losing squares of Maharaja Nim. -/
theorem A307281 (h : maharaja.Solution q) : (List.range 14).map (q 0) = [0, 3, 6, 1, 5, 4, 2, 10, 13, 16, 7, 19, 18, 8] :=
  layer_zero [0, 3, 6, 1, 5, 4, 2, 10, 13, 16, 7, 19, 18, 8] h rfl (by decide +kernel)

/-- The values on the first `count` antidiagonals, each from column 0 to row 0. -/
def corner (g : Nat → Nat → Nat) (count : Nat) : List (List Nat) :=
  (List.range count).map fun d => (List.range (d + 1)).map fun n => g n (d - n)

def entry (table : List (List Nat)) (n y : Nat) : Nat := table[n + y]![n]!

/-- No move leaves the corner, and each of its entries is the mex of those one move away. -/
abbrev Obeys (r : Rule) (table : List (List Nat)) : Prop :=
  corner (entry table) table.length = table ∧ ∀ n < table.length, ∀ y < table.length - n,
    (∀ s ∈ options r n y, s.1 + s.2 < table.length) ∧
    IsMex (· ∈ (options r n y).map fun s => entry table s.1 s.2) (entry table n y)

instance {P : Nat → Prop} [DecidablePred P] {m : Nat} : Decidable (IsMex P m) := inferInstanceAs (Decidable (_ ∧ _))

theorem corner_eq (table : List (List Nat)) (h : IsGrundy r g) (obeys : Obeys r table) : corner g table.length = table := by
  have same {n y : Nat} : n + y < table.length → g n y = entry table n y :=
    h.eq_on (part := fun n y => n + y < table.length)
      (fun n y x z _ move => (obeys.2 n (by omega) y (by omega)).1 _ (mem_options.2 move))
      (fun n y _ => by simpa [mem_options] using (obeys.2 n (by omega) y (by omega)).2)
  refine Eq.trans (List.map_congr_left fun d hd => List.map_congr_left fun n hn => same ?_) obeys.1
  simp only [List.mem_range] at hd hn
  omega

/-! The two tables are what `valuesByDefinition` in test/games/reference.ts computes. The first 12 terms of each are the published ones. -/

def greedyCorner : List (List Nat) := [
  [0], [1, 2], [2, 3, 1], [3, 0, 4, 5], [4, 1, 5, 0, 3], [5, 6, 2, 1, 7, 4],
  [6, 7, 0, 4, 8, 2, 9], [7, 4, 8, 3, 0, 6, 5, 10], [8, 5, 3, 6, 1, 7, 4, 11, 12]]

def wythoffCorner : List (List Nat) := [
  [0], [1, 1], [2, 2, 2], [3, 0, 0, 3], [4, 4, 1, 4, 4], [5, 5, 5, 5, 5, 5],
  [6, 3, 3, 6, 3, 3, 6], [7, 7, 4, 2, 2, 4, 7, 7], [8, 8, 8, 0, 7, 0, 8, 8, 8]]

theorem greedy_corner (h : IsGrundy greedy g) : corner g 9 = greedyCorner := corner_eq greedyCorner h (by decide +kernel)

theorem wythoff_corner (h : IsGrundy wythoff g) : corner g 9 = wythoffCorner := corner_eq wythoffCorner h (by decide +kernel)

/-- The values of the greedy game, by antidiagonals. -/
theorem A274528 (h : IsGrundy greedy g) : (corner g 9).flatten.take 12 = [0, 1, 2, 2, 3, 1, 3, 0, 4, 5, 4, 1] := by
  rw [greedy_corner h]; rfl

/-- The values of Wythoff's game, by antidiagonals. -/
theorem A004481 (h : IsGrundy wythoff g) : (corner g 9).flatten.take 12 = [0, 1, 1, 2, 2, 2, 3, 0, 0, 3, 4, 4] := by
  rw [wythoff_corner h]; rfl

/-- The zeros in the first columns of Maharaja Nim are those of A307281. -/
theorem maharaja_zeros (h : IsGrundy maharaja g) :
    ∀ n < 14, ∀ y, g n y = 0 ↔ [0, 3, 6, 1, 5, 4, 2, 10, 13, 16, 7, 19, 18, 8][n]? = some y := fun n lt y => by
  obtain ⟨q, solution, -⟩ := h.exists_solution rfl
  rw [h.value_iff rfl solution (Nat.zero_le _), ← A307281 solution]
  simp [lt]

/-- With L negative a leap moves the token up. No leap moves it off the board. -/
example : options { wythoff with leaps := [(1, -2), (2, 3), (3, 0)] } 2 1 = [(0, 1), (1, 0), (1, 1), (1, 3), (2, 0)] := by
  decide +kernel

/-- info: 'GreedyQueens.Game.Examples.A274528' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms A274528

end GreedyQueens.Game.Examples
