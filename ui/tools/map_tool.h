#pragma once

#include <QMouseEvent>

class QPainter;

namespace hexlens {

/// What the mouse does on the map, from a press to its release.
class MapTool {
public:
    virtual ~MapTool() = default;

    virtual void press(const QMouseEvent& event) = 0;
    virtual void drag(const QMouseEvent& event) = 0;
    virtual void release(const QMouseEvent& event) = 0;
    /// Escape was pressed, or the game changed, in mid-drag.
    virtual void cancel() {}
    /// For the tool in hand: the mouse moves with no button down.
    virtual void hover(const QMouseEvent& /*event*/) {}
    /// For the tool in hand. Whether it used the key.
    virtual bool pressKey(const QKeyEvent& /*event*/) { return false; }
    /// Over the map, in the widget's coordinates.
    virtual void paint(QPainter& /*painter*/) const {}
};

} // namespace hexlens
