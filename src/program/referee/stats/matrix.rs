//! The little linear algebra that ratings need.

/// A symmetric, positive definite matrix, as its lower triangular factor.
pub struct Cholesky(Vec<Vec<f64>>);

impl Cholesky {
    pub fn new(matrix: &[Vec<f64>]) -> Self {
        let mut factor: Vec<Vec<f64>> = Vec::new();
        for (index, entries) in matrix.iter().enumerate() {
            let mut row = forward(&factor, &entries[..index]);
            // Rounding must not make a pivot negative.
            row.push((entries[index] - dot(&row, &row)).max(entries[index] * f64::EPSILON).sqrt());
            factor.push(row);
        }
        Self(factor)
    }

    /// The vector that the matrix takes to `product`.
    pub fn solve(&self, product: &[f64]) -> Vec<f64> {
        let mut solution = forward(&self.0, product);
        for (index, row) in self.0.iter().enumerate().rev() {
            solution[index] /= row[index];
            let known = solution[index];
            solution.iter_mut().zip(&row[..index]).for_each(|(value, entry)| *value -= entry * known);
        }
        solution
    }
}

fn forward(factor: &[Vec<f64>], product: &[f64]) -> Vec<f64> {
    let mut solution = Vec::with_capacity(product.len() + 1);
    for (row, value) in factor.iter().zip(product) {
        solution.push((value - dot(row, &solution)) / row[solution.len()]);
    }
    solution
}

fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}
