//! Fallbacks for two things that Chrome 105 lacks and lightningcss cannot lower.
//!
//! A `color-mix()` of variables becomes the colour that it has most of, and `dvh`, `svh` and `lvh`
//! become `vh`. Newer browsers skip the fallbacks.

use std::convert::Infallible;

use lightningcss::properties::PropertyId;
use lightningcss::properties::custom::{Token, TokenOrValue};
use lightningcss::rules::supports::{SupportsCondition, SupportsRule};
use lightningcss::rules::{CssRule, CssRuleList};
use lightningcss::stylesheet::StyleSheet;
use lightningcss::values::length::LengthValue;
use lightningcss::visitor::{Visit, VisitTypes, Visitor};

pub fn add(sheet: &mut StyleSheet) {
    for feature in [Feature::ColorMix, Feature::ViewportUnits] {
        let Ok(()) = sheet.visit(&mut AddFallbacks(feature));
    }
}

#[derive(Clone, Copy)]
enum Feature {
    ColorMix,
    ViewportUnits,
}

impl Feature {
    fn is_supported<'i>(self) -> SupportsCondition<'i> {
        let (property_id, value) = match self {
            Self::ColorMix => (PropertyId::Color, "color-mix(in srgb,red,red)"),
            Self::ViewportUnits => (PropertyId::Height, "1dvh"),
        };
        SupportsCondition::Declaration {
            property_id,
            value: value.into(),
        }
    }
}

/// Follows each rule that uses a feature with a copy that does not, for browsers that lack it.
struct AddFallbacks(Feature);

impl<'i> Visitor<'i> for AddFallbacks {
    type Error = Infallible;

    fn visit_types(&self) -> VisitTypes {
        VisitTypes::RULES
    }

    fn visit_rule_list(&mut self, list: &mut CssRuleList<'i>) -> Result<(), Infallible> {
        list.visit_children(self)?;
        for rule in std::mem::take(&mut list.0) {
            let fallback = fallback(&rule, self.0);
            list.0.push(rule);
            list.0.extend(fallback);
        }
        Ok(())
    }
}

fn fallback<'i>(rule: &CssRule<'i>, feature: Feature) -> Option<CssRule<'i>> {
    let loc = match rule {
        CssRule::Style(style) => style.loc,
        CssRule::Keyframes(keyframes) => keyframes.loc,
        _ => return None,
    };
    let mut plain = rule.clone();
    let Ok(()) = plain.visit(&mut Replace(feature));
    (plain != *rule).then(|| {
        CssRule::Supports(SupportsRule {
            condition: SupportsCondition::Not(Box::new(feature.is_supported())),
            rules: CssRuleList(vec![plain]),
            loc,
        })
    })
}

struct Replace(Feature);

impl<'i> Visitor<'i> for Replace {
    type Error = Infallible;

    fn visit_types(&self) -> VisitTypes {
        match self.0 {
            Feature::ColorMix => VisitTypes::TOKENS,
            Feature::ViewportUnits => VisitTypes::LENGTHS,
        }
    }

    fn visit_length(&mut self, length: &mut LengthValue) -> Result<(), Infallible> {
        if let LengthValue::Dvh(n) | LengthValue::Svh(n) | LengthValue::Lvh(n) = *length {
            *length = LengthValue::Vh(n);
        }
        Ok(())
    }

    fn visit_token(&mut self, token: &mut TokenOrValue<'i>) -> Result<(), Infallible> {
        token.visit_children(self)?;
        if let TokenOrValue::Function(function) = token
            && function.name.as_ref() == "color-mix"
            && let Some(colour) = main_colour(&function.arguments.0)
        {
            *token = colour;
        }
        Ok(())
    }
}

fn main_colour<'i>(arguments: &[TokenOrValue<'i>]) -> Option<TokenOrValue<'i>> {
    let share = |token: &TokenOrValue| match token {
        TokenOrValue::Token(Token::Percentage { unit_value, .. }) => Some(*unit_value),
        _ => None,
    };
    let mut parts = arguments.rsplit(|token| *token == TokenOrValue::Token(Token::Comma));
    let (second, first) = (parts.next()?, parts.next()?);
    let first_leads = match [first, second].map(|part| part.iter().find_map(share)) {
        [Some(first), second] => first >= second.unwrap_or(1.0 - first),
        [None, second] => second.is_none_or(|second| second <= 0.5),
    };
    let mut tokens = if first_leads { first } else { second }.iter();
    tokens
        .find(|token| !token.is_whitespace() && share(token).is_none())
        .cloned()
}
