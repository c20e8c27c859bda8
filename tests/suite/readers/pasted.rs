//! Matrices pasted from programs, from LaTeX and from a chat.

use equiproof::{Cells, Format, Layout, Place, ReadOptions};

use crate::readers::{as_format, assert_refused, table};

#[track_caller]
fn assert_all_read(texts: &[&str], numbers: &str) {
    for text in texts {
        for options in [ReadOptions::default(), as_format(Format::Csv)] {
            assert_eq!(table(text, &options).numbers(), numbers, "{text:?}");
        }
    }
}

#[test]
fn one_matrix_is_a_zero_sum_game() {
    let texts = [
        "[[3,-1,0.5],[-2,1,4]]",
        "A = [[3, -1, 1/2],  # up\n     [-2, 1, 4],]\n",
        "[(3, -1, Fraction(1, 2)), (-2, 1, '4')]",
        "[[ 3.  -1.   0.5]\n [-2.   1.\n   4. ]]",
        "array([[ 3. , -1. ,  0.5],\n       [-2. ,  1. ,  4. ]], dtype=float32)",
        "import nashpy as nash\nA = np.array([[3, -2], [-1, 1], [.5, 4]]).T\ngame = nash.Game(A)\nlist(game.support_enumeration())",
        ">>> A = -np.array([[-3, 1, -.5],\n... [2, -1, -4]])\n>>> A",
        ">>> A = np.array([[3, -1, .5], [-2, 1, 4]])\n>>> print(A)\n[[ 3.  -1.   0.5]\n [-2.   1.   4. ]]",
        "[3 -1 1//2; -2 1 4]",
        "clear; A = [3, -1, 0.5; -2, 1, 4]; % payoffs",
        "%{\nold = [9 9 9; 9 9 9]\n%{\n%}\n%}\nA = [3 -1 0.5; -2 1 4]",
        "A = [\n 3 -1 5e-1\n -2 1 4\n]",
        "[3 -2; -1 1; 0.5 4]'",
        "{{3, -1, 1/2}, {-2, 1, 4}}",
        "$A = \\begin{pmatrix} 3 & -1 & \\frac12 \\\\ - 2 & \\mathbf{1} & 4^* \\end{pmatrix}$",
        "\\begin{tabular}{@{}l|ccc} % 9 & 9\n\\toprule & \\multicolumn{3}{c}{Colin}\\\\ & a & b & c \\\\[2pt] \\cline{2-4}\n\
         U & $3$ & $-1$ & $0{,}5$\\\\\nD & $-2$ & 1 & 4 \\\\ \\bottomrule\n\\end{tabular}",
        "```json\n{\"kind\": \"matrix\",\n \"payoffs\": [[3, -1, 0.5], [-2, 1, 4]]}\n```\n",
        "```python\n[[3, -1, 0.5], [-2, 1, 4]]\n```",
    ];
    assert_all_read(&texts, "3 -1 1/2 / -2 1 4");
    assert_eq!(table("[[1, 2]]", &as_format(Format::Json)).numbers(), "1 2");
    let chat = "Here it is:\n\n```json\n{\"kind\": \"matrix\", \"payoffs\": [[1, 2]]}\n```\nAnything else?";
    assert_eq!(table(chat, &ReadOptions::default()).numbers(), "1 2");
}

#[test]
fn two_matrices_or_pairs_pay_two_players() {
    let texts = [
        "A = [[1, 2], [3, 4]]\nB = [[5, 6], [7, 8]]",
        "B = [[5, 6], [7, 8]]\nA = [[1, 2], [3, 4]]",
        "p2_payoffs = [[5, 6], [7, 8]]\np1_payoffs = [[1, 2], [3, 4]]",
        "C = [[5, 6], [7, 8]]\nR = [[1, 2], [3, 4]]",
        "x = [[5, 6], [7, 8]]\ny = [[1, 2], [3, 4]]\nnash.Game(y, x)",
        "([[1, 2], [3, 4]], [[5, 6], [7, 8]])",
        "(array([[1, 2], [3, 4]]), array([[5, 6], [7, 8]]))",
        "[[(1, 5), (2, 6)], [(3, 7), (4, 8)]]",
        "[(1, 5) (2, 6); (3, 7) (4, 8)]",
        "Bi matrix game with payoff matrices:\n\nRow player:\n[[1 2]\n [3 4]]\n\nColumn player:\n[[5 6]\n [7 8]]",
        "p1 = Player([1 2; 3 4])\np2 = Player([5 7; 6 8])\ng = NormalFormGame((p1, p2))",
        "g = gt.NormalFormGame([[[1, 5], [2, 6]], [[3, 7], [4, 8]]])",
        "\\begin{game}{2}{2}[Rose][Colin]\n \\> $L$ \\> $R$\\\\\n$U$ \\> $1, 5$ \\> $2, 6$\\\\\n$D$ \\> $3, 7$ \\> $4, 8$\n\\end{game}",
    ];
    assert_all_read(&texts, "1 2 / 3 4 | 5 6 / 7 8");
    assert_all_read(&["A = [[3, 0], [5, 1]]\nB = A.T", "NormalFormGame([3 0; 5 1])"], "3 0 / 5 1 | 3 5 / 0 1");

    let (cube, plain) = ("[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]", ReadOptions::default);
    assert_refused(cube, &plain(), "(--cells pairs), or a matrix for each player (--layout stacked)");
    assert_eq!(table(cube, &plain().cells(Cells::Pairs)).numbers(), "1 3 / 5 7 | 2 4 / 6 8");
    let latex = "A = \\begin{bmatrix}1&2\\\\3&4\\end{bmatrix}, B = \\begin{bmatrix}5&6\\\\7&8\\end{bmatrix}";
    assert_refused(latex, &plain(), "--layout stacked");
    for text in [cube, latex] {
        assert_eq!(table(text, &plain().layout(Layout::Stacked)).numbers(), "1 2 / 3 4 | 5 6 / 7 8");
    }
}

#[test]
fn whatever_would_have_to_be_computed_is_refused() {
    let deep = "[".repeat(100_000);
    for (text, reason) in [
        ("A = [[1, 2], [3, 4]] * 2", "line 1, column 22: expected the end of the line"),
        ("A = 2 * np.array([[1, 2], [3, 4]])", "expected a matrix"),
        ("A = [[1, 2], [3, 4]]\nA[0][0] = 9", "line 2"),
        ("A = [[1, 2], [3, 4]]\nA = [[0, 2], [3, 4]]", "\"A\" is given a second value"),
        ("A = np.array([[1, 2], [3, 4]])\ng = Game(A)\nA[0, 0] = 9", "line 3"),
        ("np.array([[1, 2, 3, 4]]).reshape(2, 2)", "expected the end of the line"),
        ("np.array([[1.5, 2]], dtype=int)", "this dtype could change the payoffs"),
        ("m = matrix(c(1, 2, 3, 4), nrow=2)", "expected a matrix"),
        ("[[7//2, 1], [0, 1]]", "rounds down in Python"),
        ("[[1, 2] [3, 4]]", "in Julia, columns"),
        ("[1 - 2; 3 - 4]", "expected a number"),
        ("A = [3 0; 5 1]\nA'", "a result or the column player's matrix"),
        ("A = [[3, 0], [5, 1]]\nprint(nash.Game(A, A.T))", "line 2, column 1: expected a matrix"),
        ("\\begin{tabular}{r@{.}l} 3&5 \\\\ 1&2 \\end{tabular}", "a decimal point stands between two columns"),
        ("[[1-2, 3]]", "\"1-2\" is not a number"),
        ("[[1 -2, 3], [4 -5, 6]]", "both commas and spaces"),
        ("A = [1 2,\n 3 4]", "a comma at the end of a line"),
        ("A = [[1,000, 2,500], [3,000, 4,000]]", "thousands mark"),
        ("B^{T} = \\begin{pmatrix}1&2\\\\3&4\\end{pmatrix}", "a factor or an exponent"),
        ("\\begin{pmatrix}1&2\\\\3&4\\end{pmatrix} \\cdot 10", "a factor or an exponent"),
        ("[[1 2 ... 8 9]\n [1 2 ... 8 9]]", "entries left out"),
        ("[(3, 3), (0, 5)]\n[(5, 0), (1, 1)]", "this could be pairs of payoffs"),
        ("[[1, 2], [3]]", "part 2 of these brackets has 1 numbers, but part 1 has 2"),
        ("A = [[1, 2, 3]]\nB = [[1], [2], [3]]", "both need the row player's strategies as rows"),
        ("A = [[1]]\nB = [[2]]\nC = [[3]]", "the text has 3 matrices"),
        ("__import__('os').system([[1]])", "expected a matrix"),
        (&deep, "nested more than 16 deep"),
        ("\\frac{1}{2}\\begin{pmatrix}1&2\\\\3&4\\end{pmatrix}", "a factor or an exponent"),
        ("\\begin{pmatrix}1&2\\\\3&4\\end{pmatrix}^T", "a factor or an exponent"),
        ("\\begin{matrix}\n1&2\\\\\n\\hline\n3&1\\frac12\\end{matrix}", "line 4, cell 2: \"1 1/2\" is not a number"),
        ("\\begin{matrix}1&2\\\\3&4", "has no \\end"),
    ] {
        assert_refused(text, &ReadOptions::default(), reason);
    }
}

#[test]
fn errors_have_their_place() {
    for (text, place) in [
        ("1,2\n3,x", (2, Some(2), None)),
        ("\n[[1, 2],\n [3, x]]", (3, None, Some(6))),
        ("```\n{\"kind\": \"matrix\",\n\"payoffs\": [[1,]]}\n```", (3, None, Some(16))),
        ("<gambit:document>\n<nfgfile>\nNFG 1 R \"\" { \"\" } { 1 } x</nfgfile>", (3, None, Some(25))),
    ] {
        let found = Place::of(&assert_refused(text, &ReadOptions::default(), "").at("a.txt")).unwrap();
        assert_eq!((found.line, found.cell, found.column), place, "{text:?}");
    }
}
