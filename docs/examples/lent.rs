trait Observer {
    fn on_move(&mut self);
}

struct Counter {
    count: u32,
}

impl Observer for Counter {
    fn on_move(&mut self) {
        self.count += 1;
    }
}

fn main() {
    let mut counter = Counter { count: 0 };
    let observers: Vec<&mut dyn Observer> = vec![&mut counter];
    for observer in observers {
        observer.on_move();
    }
    println!("The count is {}", counter.count);
}
