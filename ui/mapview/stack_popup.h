#pragma once

#include "ui/mapview/stack_sheet.h"

#include <QTimer>
#include <QWidget>

namespace hexlens {

class MapPane;
class SpriteLoader;

/// Shows what the pointer rests on, through the module's mouse-over viewers. On a map that has none, it fans
/// the stack out, top piece first.
class StackPopup : public QWidget {
    Q_OBJECT

public:
    StackPopup(const MapPane& pane, QWidget* mapView);

    void hoverAt(QPointF onMap);
    void dismiss();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const QList<StackViewer>& viewers();
    Pointing pointing() const;
    QList<StackView> ownView(const Pointing& pointing) const;
    void appear();

    const MapPane* m_pane;
    SpriteLoader* m_loader;
    QTimer m_delay;
    QPointF m_onMap;
    std::optional<PieceId> m_hovered;
    Module::Pointer m_module; ///< keeps `m_viewersMap` from standing for another module's map
    const MapDefinition* m_viewersMap = nullptr;
    QList<StackViewer> m_viewers;
    std::vector<StackSheet> m_sheets;
};

} // namespace hexlens
