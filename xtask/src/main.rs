mod fetch;
mod process;
mod update;
mod vendor;
fn main() -> anyhow::Result<()> {
    match std::env::args().nth(1).as_deref() {
        Some("update") => update::update(false),
        Some("generate") => update::generate(),
        Some(which) => {
            let config = gpu_linalg_bindgen::config::Config::load(process::root())?;
            let f = fetch::Fetcher::new(true)?;
            let all = vendor::everything(&config)?;
            let keys = all.iter().map(|(p, q)| p.key(*q)).collect();
            for (p, q) in &all {
                if (*q == fetch::Part::Headers) == (which == "h") {
                    if let Err(e) = f.get(p, *q) {
                        eprintln!("ERR {e:#}")
                    }
                }
                std::fs::write(format!("/tmp/x/pins.{which}"), f.pins_text(&keys))?;
            }
            Ok(())
        }
        None => Ok(()),
    }
}
