//! A benchmark's results on the terminal and in files.

use anyhow::Result;
use maxtile_bench::{Results, view};

use super::args::Args;
use crate::commands::shared::destination::{Destination, FileKind, Files, prepare_folder};
use crate::commands::shared::interrupt;
use crate::commands::shared::output::{Exit, note};

/// The files that were asked for, checked before the work starts.
pub(super) struct Outputs<'a> {
    args: &'a Args,
    files: Files,
    saved: Option<Destination>,
    page: Option<Destination>,
    csv: Option<Destination>,
}

impl<'a> Outputs<'a> {
    pub(super) fn check(args: &'a Args) -> Result<Outputs<'a>> {
        // The baseline is not listed: saving over it is how it is brought up to date.
        let mut files = Files::reading(args.sources.iter().chain(&args.input).chain(&args.against));
        let saved = files.optional(args.save.as_deref(), FileKind::Benchmark)?;
        let page = files.optional(args.html.as_deref(), FileKind::Page)?;
        let csv = files.optional(args.csv.as_deref(), FileKind::Times)?;
        args.svg.as_deref().map(prepare_folder).transpose()?;
        Ok(Outputs { args, files, saved, page, csv })
    }

    /// The results are printed even if a file cannot be written, and written even if nobody reads them.
    pub(super) fn write(
        mut self,
        results: &Results,
        baseline: Option<&Results>,
        exit: Exit,
    ) -> Result<Exit> {
        let mut written = vec![self.print(results, baseline)];
        let saved = self.saved.filter(|_| !interrupt::happened());
        written.extend(saved.map(|file| file.write(results.to_json())));
        written.extend(self.page.map(|file| file.write(view::page(results, baseline))));
        written.extend(self.csv.map(|file| file.write(view::csv(results, baseline))));
        if let Some(folder) = &self.args.svg {
            let charts = view::chart_files(results);
            if charts.is_empty() {
                note("note: one contestant on one workload makes no chart");
            }
            for (name, chart) in charts {
                let file = self.files.output(&folder.join(name), FileKind::Chart);
                written.push(file.and_then(|file| file.write(chart)));
            }
        }
        written.into_iter().collect::<Result<()>>().map(|()| exit)
    }

    fn print(&self, results: &Results, baseline: Option<&Results>) -> Result<()> {
        let mut output = self.files.text_output();
        if self.args.json {
            view::json(results, baseline).iter().try_for_each(|row| output.line(row))?;
            results.violations.iter().chain(&view::alerts(results, baseline)).for_each(note);
        } else {
            let text = if self.args.details { view::detailed_text } else { view::text };
            output.text(text(results, baseline))?;
        }
        output.flush()?;
        for warning in view::warnings(results, baseline) {
            note(format_args!("warning: {warning}"));
        }
        Ok(())
    }
}
