#pragma once

#include "ui/models/step_model.h"
#include "ui/panels/document_panel.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QTableView;

namespace hexlens {

class ChatView;

/// The steps of a log with their captions, a search and filters, and the chat below.
class StepsPanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit StepsPanel(Document& document, QWidget* parent = nullptr);

    void setSkipsUndone(bool skips);

signals:
    void said(const QString& text);

protected:
    void refresh() override;
    void clear() override;

private:
    void setUpList();
    void filterAnew();
    void listPlayers();
    void listSteps();
    void markCurrentStep();

    QLineEdit* m_search;
    QComboBox* m_player;
    QComboBox* m_kind;
    QCheckBox* m_onlySelected;
    StepModel* m_model;
    QTableView* m_list;
    ChatView* m_chat;
    QLineEdit* m_say;
    Job m_filtering;
    qsizetype m_lastStep = 0;
    bool m_skipsUndone = false;
    bool m_needsFiltering = true;
    bool m_isMarking = false;
};

} // namespace hexlens
