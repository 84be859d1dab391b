#pragma once

#include "ui/document/document.h"

#include <QMouseEvent>

class QPainter;

namespace hexlens {

/// A kind of tool that `MapPanes::addTool` has registered.
enum class ToolId : std::uint8_t {};

/// What the mouse does in one pane, from a press to its release.
class MapTool {
public:
    virtual ~MapTool() = default;

    virtual void press(const QMouseEvent& event) = 0;
    virtual void drag(const QMouseEvent& event) = 0;
    virtual void release(const QMouseEvent& event) = 0;
    /// Whether its drag can go on after this change. None outlasts the game or the viewpoint.
    virtual bool outlasts(ChangeSet /*what*/) const { return true; }
    /// The drag ends with no release, by Escape or by a change that it does not outlast.
    virtual void cancel() {}
    /// For the tool in hand: the mouse moves with no button down.
    virtual void hover(const QMouseEvent& /*event*/) {}
    /// For the tool in hand: the mouse has left the view.
    virtual void leave() {}
    /// For the tool in hand. Whether it used the key.
    virtual bool pressKey(const QKeyEvent& /*event*/) { return false; }
    /// For the tool in hand. Whether it wants a key that is also one of the window's shortcuts.
    virtual bool claimsKey(const QKeyEvent& /*event*/) const { return false; }
    /// For the tool in hand. Whether the board should show through the pieces.
    virtual bool fadesPieces() const { return false; }
    /// Over the map, in the widget's coordinates, while it drags or is in hand.
    virtual void paint(QPainter& /*painter*/) const {}
};

} // namespace hexlens
