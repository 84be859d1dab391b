#pragma once

#include <QWidget>

namespace hexlens {

/// Holds the banners over the top of a widget, so that none of them moves what lies beneath.
class NoticeLayer : public QWidget {
    Q_OBJECT

public:
    explicit NoticeLayer(QWidget* over);

    void add(QWidget* banner);
    bool eventFilter(QObject* watched, QEvent* event) override;

protected:
    bool event(QEvent* event) override;

private:
    void place();
};

} // namespace hexlens
