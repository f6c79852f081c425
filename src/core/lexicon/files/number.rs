//! Numbers as spreadsheets write them.

/// The mark before a number's decimals. The other one, like a space or an apostrophe, parts its thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Decimal {
    Point,
    Comma,
}

impl Decimal {
    pub fn parse(self, text: &str) -> Option<f64> {
        let (decimal, thousands) = if self == Self::Point { ('.', ',') } else { (',', '.') };
        let text = text.trim().trim_matches('"').trim_end_matches('%').trim_end();
        let (whole, decimals) = text.split_at(text.find(decimal).unwrap_or(text.len()));
        let groups =
            || whole.split(|mark: char| mark == thousands || mark.is_whitespace() || "'’".contains(mark));
        let is_grouped = |(at, group): (usize, &str)| match at {
            0 => (1..=3).contains(&group.len()) && !group.starts_with('0'),
            _ => group.len() == 3,
        };
        if (groups().count() > 1 && !groups().enumerate().all(is_grouped)) || decimals.contains(thousands) {
            return None;
        }
        let plain = String::from_iter(groups()) + &decimals.replacen(decimal, ".", 1);
        plain.parse().ok().filter(|number: &f64| number.is_finite())
    }
}

/// With either decimal mark.
pub(super) fn number(text: &str) -> Option<f64> {
    Decimal::Point.parse(text).or_else(|| Decimal::Comma.parse(text))
}

/// What a column's cells say about its decimal mark.
#[derive(Default)]
pub(super) struct Evidence {
    is_not_point: bool,
    is_not_comma: bool,
    has_comma: bool,
}

impl Evidence {
    pub fn add(&mut self, cell: &str) {
        if cell.contains(['.', ',']) {
            self.is_not_point |= Decimal::Point.parse(cell).is_none();
            self.is_not_comma |= Decimal::Comma.parse(cell).is_none();
            self.has_comma |= cell.contains(',');
        }
    }

    /// Where either fits, each mark is followed by three digits, and so parts thousands.
    pub fn decimal(&self) -> Decimal {
        if !self.is_not_comma && (self.is_not_point || !self.has_comma) {
            Decimal::Comma
        } else {
            Decimal::Point
        }
    }
}
