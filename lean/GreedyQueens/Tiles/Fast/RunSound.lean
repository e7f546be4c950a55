import GreedyQueens.Tiles.Fast.StepSound
/-! A packed run without a fault is a run in the sense of `Run.Follows`: first for one layer, by induction on its columns. -/
namespace GreedyQueens.Tiles.Fast

variable {r : Rule} {lower : List Layer} {word state : ByteArray}

theorem recentOf_congr {a b : ByteArray} {x y count : Nat} (h : ∀ i < count, a[x + i]! = b[y + i]!) :
    recentOf a x count = recentOf b y count :=
  List.map_congr_left fun i mem => by rw [h _ (by have := List.mem_range.1 mem; omega)]

theorem recentOf_set {pieces : ByteArray} {j count : Nat} {piece : UInt8} (room : count + j < pieces.size) :
    recentOf (pieces.set! (count + j) piece) (j + 1) count = (pieceOf piece :: recentOf pieces j count).take count := by
  refine List.ext_getElem (by simp [recentOf]) fun i lt _ => ?_
  simp only [recentOf, List.length_map, List.length_range] at lt
  simp only [recentOf, List.getElem_map, List.getElem_range, List.getElem_take, ByteArray.getElem!_set! _ _ _ _ room]
  cases i with
  | zero => rw [if_pos (by omega)]; rfl
  | succ i => rw [if_neg (by omega), List.getElem_cons_succ, List.getElem_map, List.getElem_range]; congr 2; omega

/-- The state with which column 186 + `j` is placed. -/
def prepared (r : Rule) (word : Nat → Letter) (j : Nat) (σ : State) : State :=
  σ.prepare r (186 + j) (word (p (186 + j) - 115))

/-- `trace` goes from the column 186 + `start` to 186 + `stop` by steps, with the pieces and letters of `layer`. -/
structure Traces (r : Rule) (lower : List Layer) (word : Nat → Letter) (layer : Layer) (start stop : Nat)
    (trace : Nat → State) : Prop where
  step : ∀ j, start ≤ j → j < stop → Step r (186 + j) (prepared r word j (trace j))
    (fun P => ∃ below ∈ lower, pieceOf below.pieces[reach r + j]! = P)
    (pieceOf layer.pieces[reach r + j]!) (letterOf layer.letters[j]!)
  next : ∀ j, start ≤ j → j < stop →
    trace (j + 1) = ((prepared r word j (trace j)).add r (pieceOf layer.pieces[reach r + j]!)).shift (186 + j)
  finish : trace stop = layer.toState (reach r) stop

theorem walk_nil {σ : Masks} {pieces letters : ByteArray} :
    walk lower word σ pieces letters [] = ⟨σ, pieces, letters, none⟩ := rfl

theorem walk_cons {σ : Masks} {pieces letters : ByteArray} {c : Column} {rest : List Column} :
    walk lower word σ pieces letters (c :: rest) =
      advance lower word c σ pieces letters (walk lower word · · · rest) := by
  cases σ
  rw [walk, walk.go]
  exact congrArg _ (funext fun ⟨_, _, _, _, _, _, _, _⟩ => rfl)

/-- A walk from column 186 + `j` changes nothing to the left of it. -/
theorem walk_keeps (count j : Nat) (σ : Masks) (pieces letters : ByteArray) :
    let layer := walk lower word σ pieces letters ((List.range' j count).map (column r))
    (∀ i < reach r + j, layer.pieces[i]! = pieces[i]!) ∧ ∀ i < j, layer.letters[i]! = letters[i]! := by
  induction count generalizing j σ pieces letters with
  | zero => simp [walk_nil]
  | succ count ih =>
    have place : (column r j).place = reach r + j := rfl
    have index : (column r j).index = j := rfl
    simp only [List.range'_succ, List.map_cons, walk_cons, advance, place, index]
    split
    · simp
    split
    · exact ⟨fun i lt => ByteArray.getElem!_set!_ne _ _ _ _ (by omega), fun _ _ => rfl⟩
    · exact ⟨fun i lt => ((ih ..).1 i (by omega)).trans (ByteArray.getElem!_set!_ne _ _ _ _ (by omega)),
        fun i lt => ((ih ..).2 i (by omega)).trans (ByteArray.getElem!_set!_ne _ _ _ _ (by omega))⟩

/-- A walk that ends without a fault has taken true steps, and has left their pieces and letters in the layer. -/
theorem walk_sound {read : Nat → Letter} {count j stop : Nat} {σ : Masks} {pieces letters : ByteArray} {layer : Layer}
    (forward : ∀ l ∈ r.leaps, 1 ≤ l.1) (reads : ∀ i < 55, letterOf word[i]! = read i)
    (sum : j + count = stop) (le : stop ≤ 89)
    (room : reach r + 89 ≤ pieces.size ∧ 89 ≤ letters.size)
    (h : walk lower word σ pieces letters ((List.range' j count).map (column r)) = layer) (ok : layer.fault = none) :
    ∃ trace, trace j = σ.toState (recentOf pieces j (reach r)) ∧ Traces r lower read layer j stop trace := by
  induction count generalizing j σ pieces letters with
  | zero => subst h sum; exact ⟨fun _ => _, rfl, by omega, by omega, rfl⟩
  | succ count ih =>
    have lt : j < 89 := by omega
    have ready := toState_prepare (r := r) (σ := σ) (recent := recentOf pieces j (reach r)) lt word
    rw [reads _ (by have := (small j lt).letter; omega), ← prepared] at ready
    simp only [List.range'_succ, List.map_cons, walk_cons, advance] at h
    generalize σ.read _ _ = τ at h ready
    split at h
    · subst h; cases ok
    next piece found =>
    split at h
    · subst h; cases ok
    next occupied =>
    rw [show (column r j).place = reach r + j from rfl, show (column r j).index = j from rfl] at h
    have keeps := h ▸ walk_keeps (r := r) (lower := lower) (word := word) count (j + 1) ..
    have placed : layer.pieces[reach r + j]! = piece :=
      (keeps.1 _ (by omega)).trans (ByteArray.getElem!_set!_self _ _ _ (by omega))
    have emitted : layer.letters[j]! = τ.emit piece :=
      (keeps.2 _ (by omega)).trans (ByteArray.getElem!_set!_self _ _ _ (by omega))
    obtain ⟨trace, begins, rest⟩ := ih (j := j + 1) (by omega) (by simpa using room) h
    rw [toState_shift lt, recentOf_set (by omega), toState_add, ready] at begins
    have step := ready ▸ step_of_masks forward lt found occupied
    refine ⟨fun i => if i = j then σ.toState (recentOf pieces j (reach r)) else trace i, if_pos rfl,
      fun i le lt => ?_, fun i le lt => ?_, (if_neg (by omega)).trans rest.finish⟩
    · split
      · subst i; rwa [placed, emitted]
      · exact rest.step i (by omega) lt
    · rw [if_neg (by omega)]
      split
      · subst i; rwa [placed]
      · exact rest.next i (by omega) lt

theorem plan_reach : (plan r).reach = reach r := by simp only [plan]

theorem plan_room : (plan r).room = zeros (reach r + 110) := by simp only [plan]

theorem runLayers_eq (P : Plan) (columns : List Column) (count : Nat) : P.runLayers columns state word count =
    (List.range count).map fun v => P.runLayer columns state word (P.runLayers columns state word v) v := by
  induction count with
  | zero => rfl
  | succ count ih => rw [List.range_succ, List.map_append, ← ih]; rfl

/-- The plain run `run` takes `columns` true steps from `state`, reading `word`, and `layers` is its record. -/
structure Records (r : Rule) (state word : ByteArray) (columns : Nat) (layers : List Layer) (run : Run) : Prop where
  follows : run.Follows r (wordOf word) columns
  begin : ∀ v ≤ r.value, run.state v 0 = (plan r).stateOf state v
  finish : ∀ v ≤ r.value, run.state v columns = layers[v]!.toState (reach r) columns
  piece : ∀ v j, run.piece v j = pieceOf layers[v]!.pieces[reach r + j]!
  emitted : ∀ v j, run.emitted v j = letterOf layers[v]!.letters[j]!

theorem runLayers_sound (forward : ∀ l ∈ r.leaps, 1 ≤ l.1) {columns : Nat} (le : columns ≤ 89) {layers : List Layer}
    (h : (plan r).runLayers ((List.range columns).map (column r)) state word (r.value + 1) = layers)
    (ok : ∀ layer ∈ layers, layer.fault = none) : ∃ run, Records r state word columns layers run := by
  let below := (plan r).runLayers ((List.range columns).map (column r)) state word
  rw [runLayers_eq] at h
  have get (v) (layer : v ≤ r.value) :
      (plan r).runLayer ((List.range columns).map (column r)) state word (below v) v = layers[v]! := by
    rw [← h, getElem!_pos _ v (by rw [List.length_map, List.length_range]; omega), List.getElem_map, List.getElem_range]
  have traces (v) : ∃ trace : Nat → State, v ≤ r.value →
      trace 0 = (plan r).stateOf state v ∧ Traces r (below v) (wordOf word v) layers[v]! 0 columns trace := by
    by_cases layer : v ≤ r.value
    case neg => exact ⟨fun _ => (plan r).stateOf state v, (absurd · layer)⟩
    have walked := get v layer
    rw [Plan.runLayer, List.range_eq_range'] at walked
    obtain ⟨trace, begins, traces⟩ := walk_sound forward (read := wordOf word v)
      (fun i lt => congrArg letterOf (get_slice lt))
      (Nat.zero_add _) le (by rw [ByteArray.size_append, plan_room, size_zeros]; omega) walked
      (ok _ (by rw [← get v layer, ← h]; exact List.mem_map_of_mem (List.mem_range.2 (Nat.lt_succ_of_le layer))))
    refine ⟨trace, fun _ => ⟨?_, traces⟩⟩
    rw [begins, Plan.stateOf, plan_reach, plan_room, recentOf_congr fun i _ => get_append_zeros _ _ (0 + i)]
  obtain ⟨trace, traces⟩ := Classical.skolem.1 traces
  refine ⟨⟨trace, fun v j => pieceOf layers[v]!.pieces[reach r + j]!, fun v j => letterOf layers[v]!.letters[j]!⟩,
    ⟨fun v layer j lt => ?_, fun v layer j => (traces v layer).2.next j (Nat.zero_le _)⟩,
    fun v layer => (traces v layer).1, fun v layer => (traces v layer).2.finish, fun _ _ => rfl, fun _ _ => rfl⟩
  have mem (x : Layer) : x ∈ below v ↔ ∃ u < v, layers[u]! = x := by
    rw [show below v = _ from runLayers_eq .., List.mem_map]
    exact exists_congr fun u => by rw [List.mem_range]; exact and_congr_right fun lt => by rw [get u (by omega)]
  have held : (fun P => ∃ x ∈ below v, pieceOf x.pieces[reach r + j]! = P) =
      fun P => ∃ u < v, pieceOf layers[u]!.pieces[reach r + j]! = P := by
    funext P; simp only [mem]; grind
  exact held ▸ (traces v layer).2.step j (Nat.zero_le _) lt

theorem stateOf_of_endsIn {P : Plan} {layers : List Layer} {columns v : Nat} (h : P.endsIn layers columns state)
    (layer : v < P.layers) : P.stateOf state v = layers[v]!.toState P.reach columns := by
  simp only [Plan.endsIn, Nat.all_eq_finRange_all, List.all_eq_true, decide_eq_true_eq] at h
  obtain ⟨masks, recent⟩ := h ⟨v, layer⟩ (List.mem_finRange _)
  rw [Plan.stateOf, masks, recent]
  exact congrArg _ (recentOf_congr fun i lt => by rw [Nat.zero_add, get_slice lt])

theorem wordOf_of_emits {P : Plan} {layers : List Layer} {start count v i : Nat} (h : P.emits layers start count word)
    (layer : v < P.layers) (lt : i < count) : wordOf word v i = letterOf layers[v]!.letters[start + i]! := by
  simp only [Plan.emits, Nat.all_eq_finRange_all, List.all_eq_true, decide_eq_true_eq] at h
  exact congrArg letterOf (get_of_slice_eq (h ⟨v, layer⟩ (List.mem_finRange _)) lt)

theorem Seen.mem_placements {seen : Seen} {P : Placement} :
    P ∈ seen.placements ↔ Has (if P.upper then seen.upper else seen.lower) (P.offset + 16) := by
  have side (squares : UInt64) (upper : Bool) : (∃ i : Nat, i < 64 ∧ Has squares i ∧ ⟨upper, i - 16⟩ = P) ↔
      P.upper = upper ∧ Has squares (P.offset + 16) := by
    refine ⟨fun ⟨i, _, has, eq⟩ => by simpa [← eq] using has, fun ⟨eq, has⟩ => ?_⟩
    have := has.range
    exact ⟨(P.offset + 16).toNat, by omega, by rw [Int.toNat_of_nonneg this.1]; simpa [← eq] using has⟩
  simp only [placements, List.flatMap_cons, List.flatMap_nil, List.append_nil, List.mem_append, List.mem_filterMap,
    List.mem_range, Option.ite_none_right_eq_some, Option.some.injEq]
  rw [side, side]
  cases P.upper <;> simp

theorem Seen.mem_add {pieces : ByteArray} {lower upper : UInt64} {start count : Nat} {P : Placement} :
    P ∈ (add pieces lower upper start count).placements ↔
      P ∈ placements ⟨lower, upper⟩ ∨ ∃ j < count, pieceOf pieces[start + j]! = P := by
  induction count generalizing lower upper start with
  | zero => simp [add]
  | succ count ih =>
    rw [add, ih, Nat.exists_lt_succ_left, ← or_assoc]
    obtain ⟨_ | _, o⟩ := P <;> simp [mem_placements, has_square, Nat.add_assoc, Nat.add_comm 1]

end GreedyQueens.Tiles.Fast
