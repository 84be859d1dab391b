#pragma once

#include "ui/los/sights.h"
#include "ui/window/desk.h"

class QComboBox;
class QGridLayout;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace hexlens {

/// The answer for the current line, its ends and levels, and what can be done with it.
class SightPanel : public QWidget {
    Q_OBJECT

public:
    struct Finding {
        los::Line line;
        QString text;
    };

    SightPanel(const Desk& desk, Sights& sights, QAction* visibility);

    QSize sizeHint() const override { return {320, 470}; }
    /// Lists lines to look at, in place of the pinned ones.
    void showFindings(const QString& title, const QList<Finding>& findings);

private:
    struct EndFields {
        QLineEdit* name;
        QComboBox* level;
        QList<los::End> choices{};
    };

    void addEndRow(QGridLayout* grid, EndFields& fields, const QString& title, const char* name);
    QLayout* makeButtons();
    QWidget* makeOptions(QAction* visibility);
    void refresh();
    void showEnd(EndFields& fields, const los::End& end);
    void showVerdict(const los::Explanation& line);
    QString hint() const;
    void showList();
    void useTypedEnds();
    void bringLineIntoSight() const;
    void record();

    Desk m_desk;
    Sights* m_sights;
    QLabel* m_verdict;
    QLabel* m_details;
    EndFields m_from;
    EndFields m_to;
    QWidget* m_pictures;
    QWidget* m_options = nullptr;
    QList<QPushButton*> m_lineButtons;
    QWidget* m_listBox;
    QLabel* m_listTitle;
    QListWidget* m_list;
    QList<Finding> m_findings;
};

} // namespace hexlens
