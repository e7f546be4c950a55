import GreedyQueens.Tiles.Fast.RunSound
import GreedyQueens.Tiles.Fast.Runs
/-!
If `checkRuns` passes, its last tables label the cuts with states and the tiles with words, and every run agrees with them.
The tables only grow, so what a tile was compared with is still there at the end.
-/
namespace GreedyQueens.Tiles.Fast

namespace Plan

variable (P : Plan) (g : Graph)

/-- The table has a state for `cut`, and the run ends in it. -/
def HasState (states : ByteArray) (run : List Layer) (columns cut : Nat) : Prop :=
  ∃ state, lookUp states P.stateWidth cut = some state ∧ P.endsIn run columns state

/-- The table has a word for `child`, and the run emits it. -/
def HasWord (words : ByteArray) (run : List Layer) (start count child : Nat) : Prop :=
  ∃ word, lookUp words P.wordWidth child = some word ∧ P.emits run start count word

def stateAt (found : Found) (cut : Nat) : ByteArray := (lookUp found.states P.stateWidth cut).getD .empty
def wordAt (found : Found) (t : Nat) : ByteArray := (lookUp found.words P.wordWidth t).getD .empty
def runAt (found : Found) (t : Nat) : List Layer := P.runTile g t (P.stateAt found (g.begin t)) (P.wordAt found t)

/-- The run of tile `t`, made from these tables, agrees with them. -/
structure Agrees (found : Found) (t : Nat) : Prop where
  faultless : ∀ layer ∈ P.runAt g found t, layer.fault = none
  finish : P.HasState found.states (P.runAt g found t) (g.columns t) (g.finish t)
  first : P.HasWord found.words (P.runAt g found t) 0 55 (g.first t)
  second : g.Long t → P.HasWord found.words (P.runAt g found t) 55 34 (g.second t)

/-- Both tables have grown. -/
structure Later (found last : Found) : Prop where
  states : Grows found.states last.states
  words : Grows found.words last.words

variable {P g} {run : List Layer} {table next : ByteArray} {found after last : Found}

theorem settleState_sound {columns t cut : Nat} (h : P.settleState table run columns t cut = .ok next) :
    Grows table next ∧ ∀ last, Grows next last → P.HasState last run columns cut := by
  simp only [settleState, bind_eq_ok, exists_unit, ensure_eq_ok, pure_eq_ok, Option.any_eq_true] at h
  obtain ⟨⟨state, there, ends⟩, rfl⟩ := h
  exact ⟨grows_offer _ _ _ _, fun _ grows => ⟨state, grows there, ends⟩⟩

theorem settleWord_sound {start count t child : Nat} (h : P.settleWord table run start count t child = .ok next) :
    Grows table next ∧ ∀ last, Grows next last → P.HasWord last run start count child := by
  simp only [settleWord, bind_eq_ok, exists_unit, ensure_eq_ok, pure_eq_ok, Option.any_eq_true] at h
  obtain ⟨⟨word, there, emits⟩, rfl⟩ := h
  exact ⟨grows_offer _ _ _ _, fun _ grows => ⟨word, grows there, emits⟩⟩

theorem checkTile_sound {t : Nat} (h : P.checkTile g t found = .ok after) (later : Later after last) :
    Later found last ∧ P.Agrees g last t ∧ after.seen = P.see found.seen (P.runAt g last t) (g.columns t) := by
  obtain ⟨states, words, seen⟩ := found
  simp only [checkTile] at h
  split at h
  case h_2 => simp at h
  next state word hasState hasWord =>
  split at h
  case isFalse => simp at h
  next sound =>
  simp only [bind_eq_ok, pure_eq_ok] at h
  obtain ⟨states', finish, words', first, words'', second, rfl⟩ := h
  have finish := settleState_sound finish
  have first := settleWord_sound first
  have second : Grows words' words'' ∧
      (g.Long t → P.HasWord last.words (P.runTile g t state word) 55 34 (g.second t)) := by
    split at second
    · exact ⟨(settleWord_sound second).1, fun _ => (settleWord_sound second).2 _ later.words⟩
    · cases second; exact ⟨id, fun _ => by contradiction⟩
  have grown : Later ⟨states, words, seen⟩ last :=
    ⟨fun h => later.states (finish.1 h), fun h => later.words (second.1 (first.1 h))⟩
  have same : P.runTile g t state word = P.runAt g last t := by
    rw [runAt, stateAt, wordAt, grown.states hasState, grown.words hasWord]; rfl
  rw [same] at sound finish first second
  exact ⟨grown, ⟨by simpa using sound, finish.2 _ later.states, first.2 _ fun h => later.words (second.1 h), second.2⟩,
    by rw [← same]⟩

theorem mem_see {seen : List Seen} {columns v : Nat} (layer : v < P.layers) {Q : Placement} :
    Q ∈ (P.see seen run columns)[v]!.placements ↔
      Q ∈ seen[v]!.placements ∨ ∃ j < columns, pieceOf run[v]!.pieces[P.reach + j]! = Q := by
  rw [getElem!_pos (P.see seen run columns) v (by simpa [see] using layer)]
  simp only [see, List.getElem_map, List.getElem_range, Seen.mem_add]

theorem checkTiles_sound {t left : Nat} (h : P.checkTiles g t found left = .ok last) :
    Later found last ∧ (∀ i < left, P.Agrees g last (t + i)) ∧ ∀ v < P.layers, ∀ Q, Q ∈ last.seen[v]!.placements ↔
      Q ∈ found.seen[v]!.placements ∨
        ∃ i < left, ∃ j < g.columns (t + i), pieceOf (P.runAt g last (t + i))[v]!.pieces[P.reach + j]! = Q := by
  induction left generalizing t found with
  | zero => cases h; exact ⟨⟨id, id⟩, by omega, by simp⟩
  | succ left ih =>
    simp only [checkTiles, bind_eq_ok] at h
    obtain ⟨after, tile, rest⟩ := h
    obtain ⟨later, agree, seen⟩ := ih rest
    obtain ⟨grown, agrees, sees⟩ := checkTile_sound tile later
    simp only [Nat.add_assoc t 1, Nat.add_comm 1] at agree seen
    refine ⟨grown, Nat.forall_lt_succ_left.2 ⟨agrees, agree⟩, fun v layer Q => ?_⟩
    rw [seen v layer, sees, mem_see layer, Nat.exists_lt_succ_left, or_assoc]; rfl

end Plan

variable {r : Rule} {g : Graph} {found : Found}

theorem Plan.HasState.stateOf {P : Plan} {run : List Layer} {columns cut v : Nat}
    (h : P.HasState found.states run columns cut) (layer : v < P.layers) :
    P.stateOf (P.stateAt found cut) v = run[v]!.toState P.reach columns := by
  obtain ⟨state, there, ends⟩ := h
  rw [Plan.stateAt, there]; exact stateOf_of_endsIn ends layer

theorem Plan.HasWord.wordOf {P : Plan} {run : List Layer} {start count child v i : Nat}
    (h : P.HasWord found.words run start count child) (layer : v < P.layers) (lt : i < count) :
    wordOf (P.wordAt found child) v i = letterOf run[v]!.letters[start + i]! := by
  obtain ⟨word, there, emits⟩ := h
  rw [Plan.wordAt, there]; exact wordOf_of_emits emits layer lt

theorem Plan.Agrees.records {t : Nat} (h : (plan r).Agrees g found t) (bounded : Bounded r) :
    ∃ run, Records r ((plan r).stateAt found (g.begin t)) ((plan r).wordAt found t) (g.columns t)
      ((plan r).runAt g found t) run := by
  refine runLayers_sound (fun l mem => (bounded.leaps l mem).1) (by unfold Graph.columns; split <;> omega) ?_ h.faultless
  unfold Plan.runAt Plan.runTile Graph.columns
  split <;> rfl

/-- The obligations before the runs, and the first state and word, as packed in `root`. -/
structure Prepared (r : Rule) (g : Graph) (board : Nat → Nat → Nat) (image : Nat → Nat) (root : List Layer) : Prop where
  bounded : Bounded r
  shape : g.Shape
  rootCut : g.begin 0 = 0
  cuts : g.Cuts image
  start : ∀ v ≤ r.value, Start r board v
  rootState : ∀ v ≤ r.value, root[v]!.toState (reach r) 0 = (startState r (board v)).toState
  rootWord : ∀ v ≤ r.value, ∀ i < 55, letterOf root[v]!.letters[i]! = letter (board v) (131 + i)

theorem valid_of_checkRuns {board : Nat → Nat → Nat} {image : Nat → Nat} {root : List Layer} {cuts : Nat}
    (prepared : Prepared r g board image root) (h : (plan r).checkRuns g cuts root = .ok found) :
    ∃ L, Valid r g L ∧ L.board = board ∧ L.placed = fun v => found.seen[v]!.placements := by
  simp only [Plan.checkRuns, bind_eq_ok] at h
  obtain ⟨_, state, _, word, tiles⟩ := h
  obtain ⟨later, agree, seen⟩ := Plan.checkTiles_sound tiles
  simp only [Nat.zero_add] at agree seen
  have state := (Plan.settleState_sound state).2 _ later.states
  have word := (Plan.settleWord_sound word).2 _ later.words
  have layers {v : Nat} (layer : v ≤ r.value) : v < (plan r).layers := Nat.lt_succ_of_le layer
  have runs (t) : ∃ run, t < g.count → Records r ((plan r).stateAt found (g.begin t)) ((plan r).wordAt found t)
      (g.columns t) ((plan r).runAt g found t) run := by
    by_cases lt : t < g.count
    · exact ((agree t lt).records prepared.bounded).imp fun _ records _ => records
    · exact ((agree 0 prepared.shape.count_pos).records prepared.bounded).imp fun _ _ => (absurd · lt)
  obtain ⟨run, runs⟩ := Classical.skolem.1 runs
  let L : Labels := {
    board, image, run
    state := fun cut => (plan r).stateOf ((plan r).stateAt found cut)
    word := fun t => wordOf ((plan r).wordAt found t)
    placed := fun v => found.seen[v]!.placements }
  refine ⟨L, { prepared with
    rootState := fun v layer => ?_
    rootWord := fun v layer i lt => ?_
    runs := fun t lt => ?_
    placed := fun v layer Q => ?_ }, rfl, rfl⟩
  · rw [prepared.rootCut]; exact (state.stateOf (layers layer)).trans (prepared.rootState v layer)
  · exact (word.wordOf (layers layer) lt).trans (by rw [Nat.zero_add]; exact prepared.rootWord v layer i lt)
  · have records := runs t lt
    have agrees := agree t lt
    exact {
      follows := records.follows
      begin := records.begin
      finish := fun v layer => (records.finish v layer).trans (agrees.finish.stateOf (layers layer)).symm
      first := fun v layer i lt =>
        (records.emitted v i).trans (by simpa only [Nat.zero_add] using (agrees.first.wordOf (layers layer) lt).symm)
      second := fun long v layer i lt =>
        (records.emitted v _).trans ((agrees.second long).wordOf (layers layer) lt).symm }
  · have none : Q ∉ (List.replicate (plan r).layers (⟨0, 0⟩ : Seen))[v]!.placements := by
      simp [layers layer, Seen.mem_placements]
    refine ((seen v (layers layer) Q).trans (or_iff_right none)).trans ?_
    exact exists_congr fun t => and_congr_right fun lt => by simp only [L, (runs t lt).piece, plan_reach]

end GreedyQueens.Tiles.Fast
