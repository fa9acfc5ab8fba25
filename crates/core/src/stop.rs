/// Asked often during long work. Once it says yes, the work ends with what it has.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);
