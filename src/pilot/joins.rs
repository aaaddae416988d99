use super::lanes::Node;

/// Which blocks are joined by gates, and which posts by fences: a union-find.
#[derive(Clone)]
pub(super) struct Joins {
    parents: Vec<Node>,
}

impl Joins {
    pub fn new(area: usize) -> Self {
        Self { parents: (0..area as Node).collect() }
    }

    /// Joins the two, unless they are joined already and this would close a ring.
    pub fn join(&mut self, [first, second]: [Node; 2]) -> bool {
        let (first, second) = (self.root(first), self.root(second));
        self.parents[usize::from(first.max(second))] = first.min(second);
        first != second
    }

    fn root(&mut self, mut node: Node) -> Node {
        loop {
            let parent = self.parents[usize::from(node)];
            if parent == node {
                return node;
            }
            let grandparent = self.parents[usize::from(parent)];
            self.parents[usize::from(node)] = grandparent;
            node = grandparent;
        }
    }
}
