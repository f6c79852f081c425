mod clocks;
mod manual;
mod seats;
mod tables;
