#pragma once

#include "ui/document/editor.h"
#include "ui/mapview/map_panes.h"

#include <QTimer>
#include <QVariant>

namespace hexlens {

/// Keeps, for each module, which maps lie beside the board or in windows. In play it puts the hand under the
/// board.
class MapArrangement : public QObject {
    Q_OBJECT

public:
    MapArrangement(MapPanes& panes, const Editor& editor);

    void setShowsHand(bool shows);
    void store();
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void restore();
    /// Opens and closes panes as the viewpoint allows.
    void followViewpoint();
    void followHand();
    QVariantMap describe(const MapPane& pane) const;

    MapPanes* m_panes;
    const Editor* m_editor;
    QString m_module;
    QVariantList m_stored;
    QVariantList m_withheld; ///< panes whose maps this viewer may not see
    int m_handHeight = 0;
    bool m_showsHand = true;
    bool m_isArranging = false;
    QTimer m_settling;
};

} // namespace hexlens
