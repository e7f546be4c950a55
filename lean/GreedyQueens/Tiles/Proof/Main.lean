import GreedyQueens.Rule.Proof.Solution
import GreedyQueens.Tiles.Proof.Existence
import GreedyQueens.Tiles.Proof.Induction
/-!
A valid graph of tiles settles its rule: `Valid.settles`.

# Outline

The files are those of `Tiles/Proof/`. The argument in prose is in `docs/proofs/tiles.md`.

1. **s and p.** The closed forms of the statement are the first child and the parent in the tree of columns
   (`s_eq`, `p_eq` in `Floor`). `s_near` and `p_near` say how close they stay to n φ and n/φ.
   `Tree` restates what is known of that tree; nothing later mentions φ.
2. **Blocks look alike** (`Blocks`). After s⁸(k), s repeats its own beginning (T1, `s_in_block`). So around every block,
   s and p are those of block 2, moved (T2, `s_read` and `s_p_placed`).
3. **Moving a step** (`Moving`). A step uses only differences of s and p, so one made in column 186 + j holds
   in column j of any block's children (`alike`, `Alike.step`).
4. **A solution** (`Existence`). The literal columns go on to a solution `q` (`exists_solution`). All else is about it.
5. **The true state** (`TrueState`) is defined from `q`. The start has it (`startState_true`), and reading the true letter
   and adding the true piece keep it (`prepare_true`, `shift_true`).
6. **It knows every attacker** of a square in the band (`attacks_iff` in `Attacks`). This needs leaps of at most 32.
7. **One column** (`Column`). While the board is `Orderly`, each square under the band or between its sides is attacked. So a step
   from the true state places the true piece (`Step.piece_eq`, which needs `first` to have ended), emits the true letter
   (`Step.emitted_eq`) and keeps the board orderly (`Step.orderly`).
8. **One run** (`Run`). By 3, 5 and 7, a run from the true state on the true word is true (`Run.Follows.trueAt`).
9. **The path** (`Path`). Each block has a tile, which begins where that of the block before it ends (`begin_succ`).
   Every tile is the tile of some block (`occurs`).
10. **Every run is true** (`trueRun` in `Induction`): its state comes from the block before it, and its word from its parent.
11. **The claim** (here). Every row and diagonal leaves the band at last, so holds a piece, and by the rule only one.
   The pieces of the literal columns and of the runs are exactly those of the board, which gives the extremes.
-/
namespace GreedyQueens.Tiles

variable {r : Rule} {g : Graph} {L : Labels} {q : Nat → Nat → Nat} {v : Nat}

/-- A property that makes an earlier piece attack a later one holds of at most one piece. -/
theorem exactlyOne_of_attacks (solution : r.Solution q) (layer : v ≤ r.value) {P : Nat → Prop} (some : ∃ n, P n)
    (attacks : ∀ x n, P x → P n → r.Attacks x (q v x) n (q v n)) : ExactlyOne P := by
  have le (x n : Nat) (hx : P x) (hn : P n) : n ≤ x :=
    Nat.le_of_not_lt fun lt => (solution v layer n).1.2 x lt (attacks x n hx hn)
  obtain ⟨n, hn⟩ := some
  exact ⟨n, hn, fun x hx => Nat.le_antisymm (le n x hn hx) (le x n hx hn)⟩

/-- A list that has exactly the values of `f` where `P` holds has their extremes. -/
theorem extremes_of_mem {P : Nat → Prop} {f : Nat → Int} {values : List Int} (some : ∃ n, P n)
    (mem : ∀ o, o ∈ values ↔ ∃ n, P n ∧ f n = o) : Extremes P f (values.min?.getD 0) (values.max?.getD 0) := by
  have has (n : Nat) (hn : P n) : f n ∈ values := (mem _).2 ⟨n, hn, rfl⟩
  obtain ⟨n, hn⟩ := some
  obtain ⟨least, low⟩ := Option.isSome_iff_exists.1 (List.isSome_min?_of_mem (has n hn))
  obtain ⟨greatest, high⟩ := Option.isSome_iff_exists.1 (List.isSome_max?_of_mem (has n hn))
  rw [low, high]
  rw [List.min?_eq_some_iff] at low
  rw [List.max?_eq_some_iff] at high
  exact ⟨fun n hn => ⟨low.2 _ (has n hn), high.2 _ (has n hn)⟩, (mem _).1 low.1, (mem _).1 high.1⟩

theorem Setting.every_row (h : Setting r g L q) (layer : v ≤ r.value) (y : Nat) : ∃ n, q v n = y := by
  have := sizes (186 + 2 * y + 1)
  obtain ⟨n, -, row⟩ := (h.orderly layer (Nat.le_add_right 186 (2 * y))).rows y (by omega)
  exact ⟨n, row⟩

theorem Setting.every_diagonal (h : Setting r g L q) (layer : v ≤ r.value) (d : Int) : ∃ n, (q v n : Int) - n = d := by
  have := sizes (186 + 3 * d.natAbs + 1)
  obtain ⟨n, -, diagonal⟩ := (h.orderly layer (Nat.le_add_right 186 (3 * d.natAbs))).diagonals d (by omega) (by omega)
  exact ⟨n, diagonal⟩

/-- If a graph meets its obligations, its rule has exactly one solution, with a piece of each layer on every row and
every diagonal, and the extreme offsets are those of the literal columns and the runs. -/
theorem Valid.settles (valid : Valid r g L) : Settles r (offsets r L.board L.placed) := by
  obtain ⟨q₀, solution₀, literal⟩ := exists_solution (Nat.le_trans valid.bounded.first (by decide))
    fun v layer => (valid.start v layer).obeys
  refine ⟨by simp [offsets], ⟨q₀, solution₀⟩, fun q solution v layer => ?_⟩
  have h : Setting r g L q₀ := ⟨valid, solution₀, literal⟩
  rw [funext (solution.unique solution₀ layer)]
  have pieces := h.mem_pieces layer
  refine ⟨fun q' other => other.unique solution₀ layer,
    fun y => exactlyOne_of_attacks solution₀ layer (h.every_row layer y) fun _ _ _ _ => .inl (by omega),
    fun d => exactlyOne_of_attacks solution₀ layer (h.every_diagonal layer d) fun _ _ _ _ => .inr (.inl (by omega)),
    _, by rw [offsets, List.getElem?_map, List.getElem?_range (Nat.lt_succ_of_le layer)]; rfl, ?_⟩
  dsimp only
  generalize ((List.range 186).map fun n => placement n (L.board v n)) ++ L.placed v = all at pieces
  have side (upper : Bool) (o : Int) :
      o ∈ (all.filter (·.upper == upper)).map (·.offset) ↔ ∃ n, placement n (q₀ v n) = ⟨upper, o⟩ := by
    simp only [← pieces, List.mem_map, List.mem_filter, beq_iff_eq]
    exact ⟨by rintro ⟨_, ⟨mem, rfl⟩, rfl⟩; exact mem, fun mem => ⟨⟨upper, o⟩, ⟨mem, rfl⟩, rfl⟩⟩
  constructor
  · refine extremes_of_mem ⟨0, Nat.zero_le _⟩ fun o => (side true o).trans (exists_congr fun n => ?_)
    rw [placement_eq_upper]; omega
  · obtain ⟨n, _⟩ := h.every_diagonal layer (-1)
    refine extremes_of_mem ⟨n, by omega⟩ fun o => (side false o).trans (exists_congr fun n => ?_)
    rw [placement_eq_lower]; omega

/-- info: 'GreedyQueens.Tiles.Valid.settles' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms Valid.settles

end GreedyQueens.Tiles
