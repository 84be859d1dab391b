#pragma once

#include "ui/design/design_document.h"

#include <QTreeWidget>

namespace hexlens {

/// The module's components as a tree, and below them its images.
class ComponentList : public QTreeWidget {
    Q_OBJECT

public:
    explicit ComponentList(DesignDocument& document);

    /// Leaves those whose name, kind, gpid or traits hold the words.
    void search(const QString& words);
    /// The addresses of all that are selected.
    QJsonArray chosenAddresses() const;

protected:
    void dropEvent(QDropEvent* event) override;

private:
    struct Line {
        DesignDocument::Selection what;
        qsizetype parent;
        QString name;
        QString kind;

        bool operator==(const Line&) const = default;
    };

    void collect(const Element& element, qsizetype parent, QList<Line>& lines) const;
    void rebuild();
    void showSelection();
    const Line* lineOf(const QTreeWidgetItem* item) const;
    bool fits(const Line& line) const;

    DesignDocument* m_document;
    QList<Line> m_lines;
    QList<QTreeWidgetItem*> m_items;
    QString m_words;
    bool m_isFollowing = false;
};

} // namespace hexlens
