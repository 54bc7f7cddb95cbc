use super::Failure;
#[derive(clap::Args)]
pub struct Play {}
impl Play {
    pub fn run(self) -> Result<(), Failure> {
        window(None)
    }
}
pub fn window(_: Option<()>) -> Result<(), Failure> {
    Ok(())
}
