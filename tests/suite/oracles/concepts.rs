//! The solution concepts of tables by their definitions, in plain fractions, with a textbook simplex method.

use equiproof::{Answer, BigRational, Concept, Game, Question, ReadOptions, Search, Table, Verified, ask, read_game};
use num_traits::{One, Signed, Zero};

type Row = Vec<BigRational>;

pub fn seeds() -> Vec<String> {
    let games = [
        "(6, 6) (2, 7)\n(7, 2) (0, 0)",
        "(2, 1) (4, 0)\n(1, 0) (3, 1)",
        "(8, 1) (0, 4) (5, 2)\n(1, 5) (6, 2) (2, 3)\n(4, 0) (2, 1) (3, 9)",
        "(1, 1) (0, 0) (1/2, -1)\n(1, 1) (2, 1) (0, 0)",
        "NFG 1 R \"\" { \"A\" \"B\" \"C\" } { 2 2 2 } 1 2 0  0 0 1  2 0 1  1 1 2  0 1 1  0 2 0  1 0 2  2 2 0",
    ];
    let proofs = games.iter().flat_map(|text| {
        let game = read_game(text, &ReadOptions::default()).unwrap();
        let Game::Table(table) = &game else { panic!("{text}") };
        questions(table).into_iter().map(move |question| ask(game.clone(), &question, &Search::default()).unwrap())
    });
    proofs.map(|verified| verified.proof().to_json().unwrap()).collect()
}

/// Every question of these concepts that applies to the table.
pub fn questions(table: &Table) -> Vec<Question> {
    use Concept::{CoarseCorrelated, Correlated, Dominance, Maximin, Pure, WeakDominance};
    let mut questions =
        [Pure, Dominance, WeakDominance, Maximin, Correlated, CoarseCorrelated].map(Question::from).to_vec();
    if table.shape().len() == 2 {
        questions.extend([0, 1].map(|leader| Question::Commitment { leader }));
    }
    questions
}

pub fn confirm(verified: &Verified) -> Option<Result<(), String>> {
    let Game::Table(table) = verified.game() else { return None };
    if table.shape().iter().product::<usize>() > 40 {
        return None;
    }
    let answer = verified.answer();
    let holds = match answer.concept? {
        Concept::Pure => is_pure(&table, &answer),
        Concept::Dominance => is_dominance(&table, &answer, false),
        Concept::WeakDominance => is_dominance(&table, &answer, true),
        Concept::Maximin => is_maximin(&table, &answer),
        Concept::Commitment => is_commitment(&table, &answer),
        concept => is_correlated(&table, verified, concept == Concept::CoarseCorrelated),
    };
    Some(if holds { Ok(()) } else { Err(format!("{answer:?} is false of {table:?}")) })
}

pub fn dot(a: &[BigRational], b: &[BigRational]) -> BigRational {
    assert_eq!(a.len(), b.len());
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

pub fn minus(a: &[BigRational], b: &[BigRational]) -> Row {
    a.iter().zip(b).map(|(a, b)| a - b).collect()
}

pub fn is_distribution(chances: &[BigRational]) -> bool {
    !chances.iter().any(Signed::is_negative) && chances.iter().sum::<BigRational>().is_one()
}

/// The largest `gains · x` over the distributions x with `row · x ≥ 0` for each row, if there are any. Bland's rule.
pub fn best(gains: &[BigRational], rows: &[Row]) -> Option<BigRational> {
    // With positive gains, the optimum over `Σ x ≤ 1` is a distribution, or else 0.
    let (one, width) = (BigRational::one(), gains.len() + rows.len() + 1);
    let shift = &one - gains.iter().min().unwrap();
    let negated = rows.iter().map(|row| row.iter().map(|entry| -entry).collect());
    let mut tableau: Vec<Row> = negated.chain([vec![one.clone(); gains.len()]]).collect();
    tableau.push(gains.iter().map(|gain| -(gain + &shift)).collect());
    tableau.iter_mut().for_each(|row| row.resize(width + 1, BigRational::zero()));
    let (mut basis, last): (Vec<usize>, _) = ((gains.len()..width).collect(), rows.len() + 1);
    (0..last).for_each(|row| tableau[row][basis[row]] = one.clone());
    tableau[last - 1][width] = one;
    while let Some(column) = (0..width).find(|&column| tableau[last][column].is_negative()) {
        let blocking = (0..last).filter(|&row| tableau[row][column].is_positive());
        let row = blocking.min_by_key(|&row| (&tableau[row][width] / &tableau[row][column], basis[row])).unwrap();
        let pivot: Row = tableau[row].iter().map(|entry| entry / &tableau[row][column]).collect();
        for other in tableau.iter_mut().filter(|other| !other[column].is_zero()) {
            let factor = other[column].clone();
            other
                .iter_mut()
                .zip(&pivot)
                .filter(|pair| !pair.1.is_zero())
                .for_each(|(entry, it)| *entry -= it * &factor);
        }
        (tableau[row], basis[row]) = (pivot, column);
    }
    tableau[last][width].is_positive().then(|| &tableau[last][width] - shift)
}

/// The most that a mix can make the least of these sums.
fn secured(columns: &[Row]) -> BigRational {
    let where_least = |least: &Row| best(least, &columns.iter().map(|other| minus(other, least)).collect::<Vec<_>>());
    columns.iter().filter_map(where_least).max().unwrap()
}

fn everything(table: &Table) -> Vec<Vec<usize>> {
    table.shape().iter().map(|&count| (0..count).collect()).collect()
}

fn cells(left: &[Vec<usize>]) -> Vec<Vec<usize>> {
    left.iter().fold(vec![vec![]], |starts, own| {
        starts.iter().flat_map(|start| own.iter().map(move |&next| [&start[..], &[next]].concat())).collect()
    })
}

/// What `payee` gets if `player` changes to `own`.
fn paid(table: &Table, payee: usize, cell: &[usize], player: usize, own: usize) -> BigRational {
    let mut cell = cell.to_vec();
    cell[player] = own;
    table.payoffs_at(&cell).unwrap().swap_remove(payee)
}

/// For each profile of the others, what `payee` gets with each strategy of `player`.
fn columns(table: &Table, left: &[Vec<usize>], player: usize, payee: usize) -> Vec<Row> {
    let profiles = cells(left).into_iter().filter(|cell| cell[player] == left[player][0]);
    profiles.map(|cell| left[player].iter().map(|&own| paid(table, payee, &cell, player, own)).collect()).collect()
}

fn is_pure(table: &Table, answer: &Answer) -> bool {
    let shape = table.shape();
    let stays = |cell: &[usize], player: usize| {
        (0..shape[player]).all(|own| paid(table, player, cell, player, own) <= table.payoffs_at(cell).unwrap()[player])
    };
    let stable =
        cells(&everything(table)).into_iter().filter(|cell| (0..shape.len()).all(|player| stays(cell, player)));
    let sure = |(&choice, &count): (&usize, &usize)| -> Row {
        (0..count).map(|own| BigRational::from_integer(u8::from(own == choice).into())).collect()
    };
    let expected = stable.map(|cell| (cell.iter().zip(shape).map(sure).collect(), table.payoffs_at(&cell).unwrap()));
    answer.equilibria.clone().unwrap().into_iter().map(|found| (found.strategies, found.payoffs)).eq(expected)
}

fn is_dominance(table: &Table, answer: &Answer, weak: bool) -> bool {
    let mut left = everything(table);
    for round in answer.rounds.clone().unwrap().into_iter().chain([vec![]]) {
        let mut dominated = Vec::new();
        for (player, own) in left.iter().enumerate() {
            let columns = columns(table, &left, player, player);
            for (index, &strategy) in own.iter().enumerate() {
                let gain = |column: &Row| column.iter().map(|other| other - &column[index]).collect();
                let gains: Vec<Row> = columns.iter().map(gain).collect();
                let totals: Row = (0..own.len()).map(|other| gains.iter().map(|gain| &gain[other]).sum()).collect();
                if (if weak { best(&totals, &gains).unwrap() } else { secured(&gains) }).is_positive() {
                    dominated.push((player, strategy));
                }
                for gone in round.iter().filter(|gone| (gone.player, gone.strategy) == (player, strategy)) {
                    let chance = |&other: &usize| {
                        gone.by.iter().filter(|it| it.strategy == other).map(|it| &it.probability).sum()
                    };
                    let mix: Row = own.iter().map(chance).collect();
                    let least = gains.iter().map(|gain| dot(gain, &mix)).min().unwrap();
                    let beats = least.is_positive() || weak && least.is_zero() && dot(&totals, &mix).is_positive();
                    if !(is_distribution(&mix) && beats) {
                        return false;
                    }
                }
            }
        }
        if !round.iter().map(|gone| (gone.player, gone.strategy)).eq(dominated.iter().copied()) {
            return false;
        }
        dominated.iter().for_each(|&(player, strategy)| left[player].retain(|&own| own != strategy));
    }
    answer.survivors == Some(left)
}

fn is_maximin(table: &Table, answer: &Answer) -> bool {
    let (mixes, levels) = (answer.strategies.as_ref().unwrap(), answer.payoffs.as_ref().unwrap());
    (0..table.shape().len()).all(|player| {
        let (columns, mix) = (columns(table, &everything(table), player, player), &mixes[player]);
        let least = columns.iter().map(|column| dot(column, mix)).min().unwrap();
        is_distribution(mix) && least == levels[player] && least == secured(&columns)
    })
}

fn is_commitment(table: &Table, answer: &Answer) -> bool {
    let (leader, mixes, payoffs) =
        (answer.leader.unwrap(), answer.strategies.as_ref().unwrap(), answer.payoffs.as_ref().unwrap());
    let [own, liked] = [leader, 1 - leader].map(|payee| columns(table, &everything(table), leader, payee));
    let leads = |response: usize| liked.iter().map(|other| minus(&liked[response], other)).collect::<Vec<_>>();
    let most = (0..own.len()).filter_map(|response| best(&own[response], &leads(response))).max().unwrap();
    let pure = (0..own.len()).flat_map(|response| {
        let (own, leads) = (&own[response], leads(response));
        (0..own.len()).filter(move |&at| leads.iter().all(|lead| !lead[at].is_negative())).map(move |at| &own[at])
    });
    let (mix, response) = (&mixes[leader], mixes[1 - leader].iter().position(One::is_one).unwrap());
    mixes.iter().all(|mix| is_distribution(mix))
        && leads(response).iter().all(|lead| !dot(lead, mix).is_negative())
        && [&payoffs[leader], &payoffs[1 - leader]] == [&most, &dot(&liked[response], mix)]
        && dot(&own[response], mix) == most
        && pure.max() == Some(&answer.pure_commitment.as_ref().unwrap().payoffs[leader])
}

fn is_correlated(table: &Table, verified: &Verified, coarse: bool) -> bool {
    let found: equiproof::answer::CorrelatedEquilibrium = verified.result().unwrap();
    let (cells, lottery, mut rows) = (cells(&everything(table)), &found.distribution.probabilities, Vec::new());
    for (player, &count) in table.shape().iter().enumerate() {
        for (told, instead) in (0..if coarse { 1 } else { count }).flat_map(|told| (0..count).map(move |it| (told, it)))
        {
            let slack = |cell: &Vec<usize>| match coarse || cell[player] == told {
                true => paid(table, player, cell, player, cell[player]) - paid(table, player, cell, player, instead),
                false => BigRational::zero(),
            };
            rows.push(cells.iter().map(slack).collect::<Row>());
        }
    }
    let weighted = |weights: &[BigRational]| -> Row {
        cells.iter().map(|cell| dot(weights, &table.payoffs_at(cell).unwrap())).collect()
    };
    let expects = |player: usize| {
        cells.iter().zip(lottery).map(|(cell, chance)| chance * &table.payoffs_at(cell).unwrap()[player]).sum()
    };
    let reaches_as_far = |corners: &Vec<[BigRational; 2]>| {
        [[3, 1], [-1, 2], [-2, -3], [1, -1]].iter().all(|direction| {
            let direction = direction.map(|entry: i32| BigRational::from_integer(entry.into()));
            corners.iter().map(|corner| dot(corner, &direction)).max() == best(&weighted(&direction), &rows)
        })
    };
    is_distribution(lottery)
        && rows.iter().all(|row| !dot(row, lottery).is_negative())
        && found.payoffs == (0..table.shape().len()).map(expects).collect::<Row>()
        && best(&weighted(&found.weights), &rows) == Some(dot(&found.weights, &found.payoffs))
        && found.corners.iter().all(reaches_as_far)
}
