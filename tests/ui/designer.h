#pragma once

#include "tests/ui/window.h"
#include "ui/design/design_page.h"

namespace hexlens::test {

/// The window, for work in the Design workspace.
class Designer : public Window {
public:
    Designer() { main().resize(1366, 768); }

    /// Opens a copy of the module of all traits, and presses Design.
    void designTraits();
    void waitForPage();
    DesignDocument& design() { return find<DesignPage>()->document(); }
    const Element& at(const QString& address) { return *must(design().design().tree().find(address)); }

    /// Finds it with the search field, and clicks the last row that is called so.
    void select(const QString& name);
    void selectTrait(const QString& start);
    /// Over what the form's field holds. Without `enters`, the field is not left.
    void type(const char* name, const QString& text, bool enters = true);
    void tick(const char* name);
    /// Presses a button that opens a menu, and chooses the entry with that name.
    void chooseFrom(QWidget* button, const char* entry);
    void add(const char* kind);
    /// Between two points of the board.
    void dragOnBoard(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {});
    QWidget* field(const char* name);
};

} // namespace hexlens::test
