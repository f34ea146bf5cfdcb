use leptos::prelude::*;

use crate::play::{Problem, Route};
use crate::text::{common, problems};
use crate::ui::kit::{Group, Heading, Link, Paragraph, TopBar};

#[component]
pub fn ProblemPage(problem: Problem) -> impl IntoView {
    let (title, cause) = (problems::title(&problem), problems::cause(&problem));
    view! {
        <TopBar title=common::NAME />
        <Group class="panel narrow">
            <Heading class="headline" text=title />
            <Paragraph text=cause />
            <Link class="button primary" label=problems::GO_HOME href=Route::Home.address() />
        </Group>
    }
}
