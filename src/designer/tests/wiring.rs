//! Outlines, wires, editing together, and a map that grows.

use super::*;
use crate::geometry::{Vec2, heading, vec2};
use crate::level::{JointKind, Opens};

fn room(objects: &str) -> Editor {
    let text = format!(
        "format = 2\nname = ''\nmap = '''\n{}'''\n{objects}",
        "....................\n".repeat(12)
    );
    Editor::new(Document::parse(&text).unwrap())
}

fn trace(editor: &mut Editor, points: &[Vec2]) {
    editor.press_at(points[0], Button::Primary);
    points.iter().for_each(|&point| editor.drag_to(point));
    editor.finish();
}

fn last(editor: &Editor) -> &ObjectKind {
    &editor.draft().objects.last().unwrap().kind
}

#[test]
fn drag_makes_a_simple_curve_even_past_its_start_and_clicks_make_a_polygon() {
    let mut editor = room("");
    editor.select_tool(Tool::Outline);
    let circle: Vec<_> =
        (0..70).map(|step| vec2(10.0, 6.0) + heading(f64::from(step) / 10.0) * 4.0).collect();
    trace(&mut editor, &circle);
    let ObjectKind::Rock(rock) = last(&editor) else { panic!() };
    assert!(
        rock.smooth
            && (5..=16).contains(&rock.points.len())
            && crate::geometry::polygon::is_simple(&rock.points)
    );
    for corner in [[1.0, 1.0], [5.1, 1.0], [3.0, 4.0], [1.2, 1.1]] {
        trace(&mut editor, &[corner.into()]);
    }
    let ObjectKind::Rock(rock) = last(&editor) else { panic!() };
    assert_eq!(
        (rock.smooth, &*rock.points),
        (false, &[vec2(0.0, 0.0), vec2(4.0, 0.0), vec2(2.0, 3.0)][..])
    );
    editor.undo();
    assert_eq!(editor.draft().objects.len(), 1);
}

#[test]
fn three_red_switches_wired_to_logic_become_three_conditions_of_a_gate() {
    let mut editor = room(
        "switch = [{ at = [1, 11], link = 'red' }, { at = [4, 11], link = 'red' }, { at = [7, 11], link = 'red' }]
        gate = { at = [15, 8], size = [1, 4], opens = 'timer' }\nlogic = { at = [10, 3], link = 'door' }",
    );
    for ends in [[[1, 11], [10, 3]], [[4, 11], [10, 3]], [[7, 11], [10, 3]], [[15, 9], [10, 3]]] {
        editor.select_tool(Tool::Wire);
        trace(&mut editor, &ends.map(crate::terrain::centre_of));
    }
    assert_eq!(last(&editor).inputs(), ["blue", "green", "red"]);
    let ObjectKind::Gate(gate) = &editor.draft().objects[0].kind else { panic!() };
    assert_eq!((gate.opens, &*gate.link), (Opens::Switch, "door"));
}

#[test]
fn wire_from_a_body_is_a_rope_and_a_click_on_one_is_a_hinge() {
    let mut editor = room("body = [{ at = [4, 6], size = [4, 1] }, { at = [14, 6], radius = 1 }]");
    editor.select_tool(Tool::Wire);
    for (points, kind, bodies) in [
        (&[vec2(5.5, 6.0), vec2(14.0, 6.0)][..], JointKind::Rope, 2),
        (&[vec2(2.5, 6.0)], JointKind::Hinge, 1),
    ] {
        trace(&mut editor, points);
        let ObjectKind::Joint(joint) = last(&editor) else { panic!() };
        assert_eq!((joint.kind, joint.bodies.len()), (kind, bodies));
    }
}

#[test]
fn edit_to_a_group_changes_only_the_changed_key_of_those_in_the_area() {
    let mut editor = room(
        "light = [{ at = [1, 1], range = 3 }, { at = [3, 1] }, { at = [15, 1] }]\nmagnet = { at = [5, 1] }",
    );
    editor.select(Selection::Area(Area { at: [0, 0], size: [8, 4] }));
    let group = editor.group(None);
    assert!(
        editor.common_keys(&group).contains("link")
            && !editor.common_keys(&group).contains("colour")
    );
    let mut edited = editor.draft().objects[group[0]].clone();
    crate::designer::wiring::set_link(&mut edited.kind, "blue");
    editor.edit_group(&group, edited);
    let links: Vec<_> = editor.draft().objects.iter().map(|it| it.kind.link()).collect();
    assert_eq!(links, [Some("blue"), Some("blue"), Some("blue"), None]);
    assert!(matches!(&editor.draft().objects[1].kind, ObjectKind::Light(it) if it.range == 3.0));
}

#[test]
fn carving_past_an_edge_grows_the_map_round_the_brush_in_one_step() {
    let mut editor = room("crate = { at = [5, 11] }");
    editor.set_size(3);
    draw(&mut editor, Tool::Cave, &[[2, 5], [-4, 5]]);
    assert_eq!((editor.take_growth(), places(&editor)), (Some([7, 0]), vec![[12, 11]]));
    assert_eq!([1, 3].map(|x| editor.draft().map.get([x - 1, 5])), [Tile::Rock, Tile::Air]);
    editor.undo();
    assert_eq!((editor.draft().map.width(), places(&editor)), (20, vec![[5, 11]]));
}
