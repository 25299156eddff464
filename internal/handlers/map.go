package handlers

func (s *server) mapRoutes(_, _ router) {}
