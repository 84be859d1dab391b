#pragma once

#include "ui/document/document.h"
#include "ui/mapview/camera.h"

#include <QTimer>
#include <QWidget>

namespace hexlens {

class SpriteLoader;

/// Fans out the stack under the pointer, top piece first, at a size that can be read.
class StackPopup : public QWidget {
    Q_OBJECT

public:
    StackPopup(Document& document, QWidget* mapView);

    /// Null over the bare board.
    void hoverOver(const SceneItem* item, const Camera& camera);
    void dismiss();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Card {
        Figure figure;
        QString name;
    };

    void gather(const Entity& pile);
    void appear();
    QRect cellOf(int index) const;

    Document* m_document;
    SpriteLoader* m_loader;
    QTimer m_delay;
    std::optional<Handle> m_pile;
    QRect m_anchor;
    QString m_title;
    std::vector<Card> m_cards;
    QSize m_pictureSize;
    int m_columns = 1;
};

} // namespace hexlens
