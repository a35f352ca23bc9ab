//! Effects along shortest paths and in experiments, against listed paths.

use crate::graphs::*;
use crate::oracle::NaiveGraph;
use fastrand::Rng;
use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive};
use ssid_core::agreement::{
    count_effects, count_effects_by_source, write_signs, Counts, EffectSource, Experiment, PathRule,
};
use ssid_core::graph::{Edge, Graph, Node};
use ssid_core::{Control, Error, Scope};

/// By source, then target.
type Table = Vec<Vec<Option<i8>>>;

const SHORTEST: PathRule = PathRule::Shortest(u32::MAX);

fn sample_cyclic_graph(rng: &mut Rng, size: usize, density: f64, weights: &[f64]) -> Graph {
    let pairs = (0..size * size).map(|cell| (cell / size, cell % size));
    let mut arcs = Vec::new();
    for (from, to) in pairs.filter(|(from, to)| from != to) {
        // A third of the nodes regulate nothing.
        if from % 3 != 2 && rng.f64() < density {
            arcs.push(new_edge(from, to, weights[rng.usize(..weights.len())]));
        }
    }
    rng.shuffle(&mut arcs);
    build_directed_graph(size, arcs)
}

fn compute_sign_table(graph: &Graph, rule: PathRule, control: &Control) -> Table {
    let (size, source) = (graph.size(), EffectSource::from_graph(graph, rule).unwrap());
    let nodes: Vec<Node> = (0..size as Node).collect();
    let mut cells = vec![None; size * size];
    write_signs(&source, &nodes, &nodes, &mut cells, |sign| sign, control).unwrap();
    let row = |from| (0..size).map(|to| cells[to * size + from]).collect();
    (0..size).map(row).collect()
}

/// Lists every path without a repeated node, and sums the shortest annotated.
fn list_shortest_effects(graph: &Graph, source: usize, max_length: usize) -> Vec<Option<i8>> {
    let mut paths_by_target = vec![Vec::new(); graph.size()];
    let mut pending = vec![(vec![source], 1.0)];
    while let Some((path, product)) = pending.pop() {
        for arc in graph.arcs().iter().filter(|_| path.len() <= max_length) {
            let to = arc.to as usize;
            if Some(&(arc.from as usize)) == path.last() && !path.contains(&to) {
                paths_by_target[to].push((path.len(), product * arc.weight));
                pending.push(([&path[..], &[to]].concat(), product * arc.weight));
            }
        }
    }
    let effect = |paths: &Vec<(usize, f64)>| {
        let annotated = paths.iter().filter(|path| !path.1.is_nan());
        let Some(min_length) = annotated.clone().map(|path| path.0).min() else {
            return paths.is_empty().then_some(0);
        };
        let sum: f64 = annotated
            .filter(|path| path.0 == min_length)
            .map(|path| path.1)
            .sum();
        Some(i8::from(sum > 0.0) - i8::from(sum < 0.0))
    };
    paths_by_target.iter().map(effect).collect()
}

/// The first power of the weights' matrix that reaches each node, in big integers.
fn compute_signs_by_matrix_powers(graph: &Graph, source: usize) -> Vec<Option<i8>> {
    let mut totals: Vec<Option<BigInt>> = vec![None; graph.size()];
    totals[source] = Some(1.into());
    loop {
        let previous_totals = totals.clone();
        for arc in graph
            .arcs()
            .iter()
            .filter(|arc| previous_totals[arc.to as usize].is_none())
        {
            if let Some(total) = &previous_totals[arc.from as usize] {
                *totals[arc.to as usize].get_or_insert(0.into()) += total * arc.weight as i64;
            }
        }
        if totals == previous_totals {
            totals[source] = None;
            let sign = |total: Option<BigInt>| total.unwrap_or_default().signum().to_i8();
            return totals.into_iter().map(sign).collect();
        }
    }
}

#[test]
fn shortest_path_effects_match_path_enumeration() {
    let mut rng = Rng::with_seed(1);
    // Halves and quarters multiply exactly, and often cancel.
    let weight_sets = [
        UNIT_WEIGHTS,
        MIXED_WEIGHTS,
        &[0.5, -0.5, 1.0, -0.25, 2.0, 0.0, f64::NAN],
    ];
    for round in 0..900 {
        let (size, density) = (rng.usize(1..10), 0.6 * rng.f64());
        let graph = sample_cyclic_graph(&mut rng, size, density, weight_sets[round % 3]);
        let max_length = rng.usize(1..8);
        let expected: Table = (0..size)
            .map(|source| list_shortest_effects(&graph, source, max_length))
            .collect();
        let rule = PathRule::Shortest(max_length as u32);
        assert_eq!(
            compute_sign_table(&graph, rule, &new_control(1, round % 2 == 0)),
            expected
        );
    }
}

#[test]
fn multiple_blocks_match_matrix_powers_for_any_thread_count() {
    let graph = sample_cyclic_graph(&mut Rng::with_seed(2), 600, 0.012, &[1.0, -1.0, 2.0]);
    let table = compute_sign_table(&graph, SHORTEST, &new_serial_control());
    assert_eq!(
        table,
        compute_sign_table(&graph, SHORTEST, &new_control(3, false))
    );
    for source in (0..600).step_by(7) {
        assert_eq!(
            table[source],
            compute_signs_by_matrix_powers(&graph, source)
        );
    }
}

/// A ring of layers, each fully connected to the next, and a leaf below each.
fn sample_layered_ring(rng: &mut Rng, layers: usize, weights: &[f64]) -> Graph {
    let mut arcs = Vec::new();
    for from in (0..4 * layers).filter(|from| from % 4 != 3) {
        let next = (from / 4 + 1) % layers * 4;
        arcs.extend(
            (next..next + 4).map(|to| new_edge(from, to, weights[rng.usize(..weights.len())])),
        );
    }
    build_directed_graph(4 * layers, arcs)
}

fn scale_weights(graph: &Graph, factor: f64) -> Graph {
    let scale = |arc: &Edge| Edge {
        weight: arc.weight * factor,
        ..*arc
    };
    build_directed_graph(graph.size(), graph.arcs().iter().map(scale).collect())
}

#[test]
fn integer_weights_are_exact_for_any_path_count() {
    // Two chains of 80 diamonds give 2^80 and -2^80 paths, and a third gives 1.
    let (mut arcs, steps) = (Vec::new(), 160);
    let node = |step: usize, offset: usize| 1 + 5 * step + offset;
    for offset in 0..5 {
        arcs.push(new_edge(
            0,
            node(0, offset),
            [1.0, 1.0, -1.0, -1.0, -1.0][offset],
        ));
        for step in 1..steps {
            let parents = (0..5).filter(|parent| parent / 2 == offset / 2);
            arcs.extend(
                parents.map(|parent| new_edge(node(step - 1, parent), node(step, offset), 1.0)),
            );
        }
        let last = node(steps - 1, offset);
        arcs.extend([0, 1].map(|end| new_edge(last, node(steps, end), 1.0)));
    }
    arcs.push(new_edge(node(steps, 0), 0, 1.0));
    let table = compute_sign_table(
        &build_directed_graph(node(steps, 2), arcs),
        SHORTEST,
        &new_serial_control(),
    );
    assert_eq!(table[0][node(steps, 0)..], [Some(-1), Some(-1)]);

    let graph = sample_layered_ring(&mut Rng::with_seed(3), 60, &[7.0, -5.0, 3.0]);
    let table = compute_sign_table(&graph, SHORTEST, &new_serial_control());
    for source in (0..graph.size()).step_by(5) {
        assert_eq!(
            table[source],
            compute_signs_by_matrix_powers(&graph, source)
        );
    }
}

#[test]
fn real_weights_neither_underflow_nor_overflow_and_cancel() {
    // Shortest paths share a length, so scaling all weights changes no sign.
    let graph = sample_layered_ring(&mut Rng::with_seed(4), 12, &[1.0, -1.0, 2.0]);
    let expected = compute_sign_table(&graph, SHORTEST, &new_serial_control());
    let mut huge = scale_weights(&graph, 2f64.powi(400)).arcs().to_vec();
    huge.push(new_edge(0, 48, 0.5));
    let huge = compute_sign_table(
        &build_directed_graph(49, huge),
        SHORTEST,
        &new_serial_control(),
    );
    for (huge, expected) in huge.iter().zip(&expected) {
        assert_eq!(huge[..48], expected[..]);
    }
    let tiny = scale_weights(&graph, 2f64.powi(-400));
    assert_eq!(
        compute_sign_table(&tiny, SHORTEST, &new_serial_control()),
        expected
    );

    let arcs = [
        (0, 1, 0.1),
        (1, 3, 3.0),
        (0, 2, 1.0),
        (2, 3, -0.3),
        (3, 0, 1.0),
        (3, 4, 1.0),
    ];
    let graph = build_directed_graph(
        5,
        arcs.map(|(from, to, weight)| new_edge(from, to, weight))
            .to_vec(),
    );
    let table = compute_sign_table(&graph, PathRule::AllIfAcyclic, &new_serial_control());
    assert_eq!(table[0], [0, 1, 1, 0, 0].map(Some));
}

#[test]
fn a_dag_sums_all_its_paths() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..100 {
        let graph = sample_dag(&mut rng, 12, 0.4, MIXED_WEIGHTS);
        let naive = NaiveGraph::new(&graph);
        let row = |source| {
            naive
                .compute_effects(source)
                .iter()
                .map(|effect| effect.sign)
                .collect()
        };
        let expected: Table = (0..12).map(row).collect();
        assert_eq!(
            compute_sign_table(&graph, PathRule::AllIfAcyclic, &new_serial_control()),
            expected
        );
    }
    let cyclic = build_directed_graph(2, vec![new_edge(0, 1, 1.0), new_edge(1, 0, 1.0)]);
    let error = EffectSource::from_graph(&cyclic, PathRule::All).err();
    assert_eq!(error, Some(Error::Cycle(vec![0, 1])));
}

/// By source, then target: a path of one or more arcs joins the pair.
fn compute_reachability(graph: &Graph) -> Vec<Vec<bool>> {
    let size = graph.size();
    let mut reaches = vec![vec![false; size]; size];
    for arc in graph.arcs() {
        reaches[arc.from as usize][arc.to as usize] = true;
    }
    for via in 0..size {
        let via_row = reaches[via].clone();
        for row in reaches.iter_mut().filter(|row| row[via]) {
            (row.iter_mut().zip(&via_row)).for_each(|(cell, &via_reaches)| *cell |= via_reaches);
        }
    }
    reaches
}

/// Lists every simple path from `source`, and applies the default rule to each target.
fn list_default_effects(graph: &Graph, source: usize, reaches: &[Vec<bool>]) -> Vec<Option<i8>> {
    let mut products = vec![Vec::new(); graph.size()];
    let mut touches_cycle = vec![false; graph.size()];
    let mut pending = vec![(vec![source], 1.0)];
    while let Some((path, product)) = pending.pop() {
        for arc in graph.arcs() {
            let to = arc.to as usize;
            if Some(&(arc.from as usize)) == path.last() && !path.contains(&to) {
                let extended = [&path[..], &[to]].concat();
                touches_cycle[to] |= extended.iter().any(|&node| reaches[node][node]);
                products[to].push(product * arc.weight);
                pending.push((extended, product * arc.weight));
            }
        }
    }
    let mut effects = list_shortest_effects(graph, source, usize::MAX);
    for to in (0..graph.size()).filter(|&to| !touches_cycle[to]) {
        let sum: f64 = products[to]
            .iter()
            .filter(|product| !product.is_nan())
            .sum();
        // An effect that is unknown along the shortest paths has no annotated path.
        effects[to] = effects[to].map(|_| i8::from(sum > 0.0) - i8::from(sum < 0.0));
    }
    effects
}

#[test]
fn only_pairs_whose_paths_touch_a_cycle_use_shortest_paths() {
    let mut rng = Rng::with_seed(7);
    let weight_sets = [
        UNIT_WEIGHTS,
        MIXED_WEIGHTS,
        &[0.5, -0.5, 1.0, -0.25, 2.0, 0.0, f64::NAN],
    ];
    let mut distinguishing_count = 0;
    for round in 0..900 {
        // The last rounds span several blocks.
        let (size, density) = match round {
            0..897 => (rng.usize(2..12), 0.6 * rng.f64()),
            _ => (600, 0.005),
        };
        let weights = weight_sets[round % 3];
        let mut arcs = sample_dag(&mut rng, size, density, weights).arcs().to_vec();
        for index in 0..arcs.len().min(1 + size / 100) {
            let weight = weights[rng.usize(..weights.len())];
            let reversed = arcs[index].reversed();
            // Reversing an arc closes a longer cycle, if any; copying it closes one of length 2.
            match rng.bool() {
                true => arcs[index] = reversed,
                false => arcs.push(Edge { weight, ..reversed }),
            }
        }
        let graph = build_directed_graph(size, arcs);
        let reaches = compute_reachability(&graph);
        let expected: Table = (0..size)
            .map(|source| list_default_effects(&graph, source, &reaches))
            .collect();
        let control = new_control(1 + round % 3, round % 2 == 0);
        assert_eq!(
            compute_sign_table(&graph, PathRule::AllIfAcyclic, &control),
            expected
        );
        let has_cycle = (0..size).any(|node| reaches[node][node]);
        let differs = expected != compute_sign_table(&graph, SHORTEST, &control);
        distinguishing_count += usize::from(has_cycle && differs);
    }
    assert!(distinguishing_count > 30, "{distinguishing_count}");
}

fn sample_nodes(rng: &mut Rng, size: usize) -> Vec<Node> {
    let mut nodes: Vec<Node> = (0..size as Node).filter(|_| rng.u8(..8) > 0).collect();
    rng.shuffle(&mut nodes);
    nodes
}

fn sample_effect_source(rng: &mut Rng, size: usize) -> (EffectSource, Table) {
    if rng.bool() {
        let density = 2.0 / size as f64;
        let (graph, rule) = match rng.bool() {
            true => (sample_dag(rng, size, density, MIXED_WEIGHTS), PathRule::All),
            false => (
                sample_cyclic_graph(rng, size, density, MIXED_WEIGHTS),
                SHORTEST,
            ),
        };
        let source = EffectSource::from_graph(&graph, rule).unwrap();
        return (
            source,
            compute_sign_table(&graph, rule, &new_serial_control()),
        );
    }
    let (rows, measured) = (sample_nodes(rng, size), sample_nodes(rng, size));
    let (inert, perturbed) = rows.split_at(rows.len() / 10);
    let (mut table, mut cells) = (vec![vec![None; size]; size], Vec::new());
    for &to in &measured {
        for &from in inert {
            table[from as usize][to as usize] = Some(0);
        }
        for &from in perturbed {
            let sign = [None, Some(0), Some(1), Some(-1)][rng.usize(..4)];
            table[from as usize][to as usize] = sign;
            cells.push(sign.map(i32::from));
        }
    }
    let experiment = Experiment::new(size, perturbed, inert, &measured, cells.into_iter());
    (EffectSource::from_experiment(experiment.unwrap()), table)
}

fn count_pair(truth: Option<i8>, estimate: Option<i8>) -> Counts {
    let (Some(x), y) = (truth, estimate.unwrap_or(0)) else {
        return Counts::default();
    };
    Counts {
        pairs: 1,
        effects: (x != 0).into(),
        predicted: (y != 0).into(),
        right: (x * y == 1).into(),
        opposite: (x * y == -1).into(),
        effects_up: (x == 1).into(),
        predicted_up: (y == 1).into(),
        right_up: ((x, y) == (1, 1)).into(),
        opposite_up: ((x, y) == (-1, 1)).into(),
    }
}

#[test]
fn any_two_sources_are_counted_pair_by_pair() {
    let mut rng = Rng::with_seed(6);
    for round in 0..208 {
        let size = if round < 8 { 700 } else { rng.usize(1..20) };
        let (truth, true_signs) = sample_effect_source(&mut rng, size);
        let (estimate, estimated_signs) = sample_effect_source(&mut rng, size);
        let (sources, targets) = (sample_nodes(&mut rng, size), sample_nodes(&mut rng, size));
        let scope = Scope::new(size, Some(&sources), Some(&targets)).unwrap();
        let row = |from: Node| -> Counts {
            let (true_signs, estimated_signs) =
                (&true_signs[from as usize], &estimated_signs[from as usize]);
            let others = targets.iter().filter(|&&to| to != from);
            others
                .map(|&to| count_pair(true_signs[to as usize], estimated_signs[to as usize]))
                .sum()
        };
        let control = new_control(1 + round % 3, true);
        let total = count_effects(&truth, &estimate, &scope, &control).unwrap();
        assert_eq!(total, sources.iter().map(|&from| row(from)).sum());
        let rows = count_effects_by_source(&truth, &estimate, &scope, &control).unwrap();
        assert!(rows.iter().all(|&(from, counts)| counts == row(from)));
        assert_eq!(total, rows.into_iter().map(|row| row.1).sum());
    }
}

#[test]
fn an_invalid_experiment_is_rejected() {
    let get_error = |perturbed: &[Node], cells: &[Option<i32>]| {
        Experiment::new(3, perturbed, &[], &[2], cells.iter().copied()).err()
    };
    assert_eq!(get_error(&[0, 1], &[Some(1), None]), None);
    for (perturbed, cells) in [
        (&[0, 0], &[Some(1), None][..]),
        (&[0, 3], &[Some(1), None]),
        (&[0, 1], &[Some(257), None]),
        (&[0, 1], &[Some(1)]),
    ] {
        assert_eq!(get_error(perturbed, cells), Some(Error::Damaged));
    }
}
