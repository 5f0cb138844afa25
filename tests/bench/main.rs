//! `cargo bench --features benchmark`. See docs/performance.md.

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    watchfire::benchmark::run()
}
