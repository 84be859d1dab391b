#pragma once

#include "ui/mapview/map_view.h"

#include <QStatusBar>

class QLabel;
class QToolButton;

namespace hexlens {

/// The place under the pointer, long work with a way to cancel it, the turn, the warnings and the zoom.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(Document& document, MapView& view, Job& task, QWidget* parent = nullptr);

    void tell(const QString& text);
    void setWarningCount(int count);

signals:
    void warningsRequested();

private:
    static QWidget* progressOf(Job& task);
    void showPlace(std::optional<QPoint> onMap);

    Document* m_document;
    MapView* m_view;
    QLabel* m_place;
    QToolButton* m_warnings;
};

} // namespace hexlens
