def situation(s, seat):
    return ""
