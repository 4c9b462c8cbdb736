//! The map, by touch.

use super::scenes::scenes;
use crate::app::driver::SIZES;

#[test]
fn a_line_across_the_river_previews_the_bridge_and_the_button_makes_it() {
    let scene = scenes().into_iter().find(|scene| scene.name == "map-river").unwrap();
    for size in SIZES {
        let mut driver = scene.open();
        driver.size = size;
        driver.settle();
        let route = driver.game().view().run.route.clone();
        let places = [route.spot(), route.burnt_bridge()].map(|spot| {
            let (row, index) = spot.unwrap();
            driver.ui().frame().control(&format!("place-{row}-{index}")).unwrap().rect.center()
        });
        driver.draw(&[places[0], places[0].midpoint(places[1]), places[1]]);
        assert_eq!(driver.game().view().run.route, route);
        driver.tap("stance");
        assert_eq!(driver.game().view().run.route.burnt_bridge(), None);
    }
}
