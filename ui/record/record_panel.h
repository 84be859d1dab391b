#pragma once

#include "ui/panels/document_panel.h"
#include "ui/record/record_view.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace hexlens {

/// The steps and the chat in one column, with a search and filters, under the selected piece's card.
class RecordPanel : public DocumentPanel {
    Q_OBJECT

public:
    RecordPanel(Document& document, QWidget* card);

    void setSkipsUndone(bool skips);

signals:
    void said(const QString& text);

protected:
    void refresh() override;
    void clear() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeFilters();
    void follow(ChangeSet what);
    void filterAnew();
    void listPlayers();
    void listSteps();
    void markCurrentStep();

    QWidget* m_card;
    QLineEdit* m_search;
    QComboBox* m_player;
    QComboBox* m_kind;
    QCheckBox* m_onlySelected;
    StepModel* m_model;
    RecordView* m_list;
    QLineEdit* m_say;
    Job m_filtering;
    qsizetype m_lastStep = 0;
    bool m_hasTurned = true; ///< to a step that the list has yet to scroll to
    bool m_skipsUndone = false;
    bool m_needsFiltering = true;
    bool m_isMarking = false;
};

} // namespace hexlens
