impl super::Verifier {
    pub fn libraries(&self) {}
}
