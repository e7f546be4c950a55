import GreedyQueens.Rule.Columns
/-!
A *cover* is a finite list of runs that holds every window. It is a hint: whoever made it, these tests show that it
does. Neighbouring windows share a run, which makes a cover some ten times cheaper to test than the windows one by one.
-/
namespace GreedyQueens.Rule

/-- A list of states as a number, with 16 bits for each, the first lowest. -/
def pack : List Nat → Nat
  | [] => 0
  | u :: rest => u + 65536 * pack rest

/-- The same, three states at a time, which spares the compiled checker most of its big numbers. -/
def packThrees : List Nat → Nat
  | u :: v :: w :: rest => pack [u, v, w] + 0x1000000000000 * packThrees rest
  | states => pack states

theorem packThrees_eq (states : List Nat) : packThrees states = pack states := by
  fun_induction packThrees states <;> simp only [pack, *] <;> omega

def unpack (code : Nat) : (length : Nat) → List Nat
  | 0 => []
  | length + 1 => code % 65536 :: unpack (code >>> 16) length

/-- `length` states of run number `run`, from its state number `offset` on. -/
structure Part where
  run : Nat
  offset : Nat
  length : Nat
  deriving DecidableEq

structure Run where
  code : Nat
  length : Nat
  /-- An earlier run among whose `parts` this one is whole. If it is not earlier, the cover's `root` serves. -/
  parent : Nat
  /-- These spell the run's children, each overlapping the next in all but one state of a window. -/
  parts : List Part

structure Cover where
  size : Nat
  run : Nat → Run
  /-- These spell the windows that begin at columns `far`, ..., s(`far`) - 1. -/
  root : List Part

/-- Whether the parts spell every window of the packed run. -/
def Cover.spells (c : Cover) (width : Nat) (code length : Nat) : List Part → Bool
  | [] => length < width
  | p :: rest =>
    let windows := p.length + 1 - width
    p.run < c.size && p.length ≤ length && p.offset + p.length ≤ (c.run p.run).length &&
      code % 2 ^ (16 * p.length) == (c.run p.run).code >>> (16 * p.offset) % 2 ^ (16 * p.length) &&
      c.spells width (code >>> (16 * windows)) (length - windows) rest

def rootStates (A : Automaton) (f : Frame) : List Nat :=
  (firstStates A ((A.down (firstStates A f.far)).length + f.width)).drop f.far

def Cover.rooted (c : Cover) (A : Automaton) (f : Frame) : Bool :=
  let states := rootStates A f
  c.spells f.width (pack states) states.length c.root

def Run.states (run : Run) : List Nat := unpack run.code run.length

/-- Run `j` occurs, because it is found in the root or below an earlier run. -/
def Cover.grounded (c : Cover) (j : Nat) : Bool :=
  let run := c.run j
  (if run.parent < j then (c.run run.parent).parts else c.root).contains ⟨j, 0, run.length⟩

/-- The windows below a run are in the cover. -/
def Cover.continues (c : Cover) (A : Automaton) (f : Frame) (run : Run) : Bool :=
  let children := A.down run.states
  c.spells f.width (packThrees children) children.length run.parts

end GreedyQueens.Rule
